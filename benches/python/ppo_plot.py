"""Draws docs/images/ppo.svg from ppo.json. It needs Matplotlib.

Usage: python python/examples/train_ppo.py --output benches/python/ppo.json
       python benches/python/ppo_plot.py
"""

import json
from pathlib import Path

from matplotlib import pyplot
from matplotlib.ticker import PercentFormatter

HERE = Path(__file__).parent


def main() -> None:
    """Draw the agent's curve, and a line for each bot, all with their 95% intervals."""
    results = json.loads((HERE / "ppo.json").read_text())
    minutes, rates, margins = (
        [point[key] for point in results["curve"]] for key in ("minutes", "win_rate", "margin")
    )
    pyplot.rcParams.update({"svg.fonttype": "none", "svg.hashsalt": "ppo"})
    figure, axes = pyplot.subplots(figsize=(6.4, 4), layout="constrained")
    end = minutes[-1] * 1.03
    for name, bot in results["bots"].items():
        rate, margin = bot["win_rate"], bot["margin"]
        axes.axhspan(rate - margin, rate + margin, color="0.9")
        axes.axhline(rate, color="0.45", linewidth=1)
        axes.text(end, rate, f" {name}", color="0.3", verticalalignment="center")
    axes.errorbar(minutes, rates, margins, marker="o", markersize=4, capsize=3)
    axes.text(end, rates[-1], " MaskablePPO", color="C0", verticalalignment="center")
    axes.set(xlim=(0, end), ylim=(0, 1), xlabel="CPU minutes of training")
    axes.set_ylabel(f"games won on {results['levels']} unseen levels")
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.spines[["top", "right"]].set_visible(False)
    figure.savefig(HERE.parents[1] / "docs/images/ppo.svg", metadata={"Date": None})


if __name__ == "__main__":
    main()
