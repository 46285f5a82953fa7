/** The Atlas's field for the board size, with buttons for the previous and the next size. */
import { iconButton } from "../shell/controls.js";
import { html } from "../shell/dom.js";
import { repeatable } from "../shell/double-tap.js";
import { withThousands } from "../shell/numbers.js";
import { text } from "./text.js";
import { MAX_SIZE } from "./view.js";

/**
 * Reads 1000000, 1,000,000, 1.5e6, 10^6 or 7*2^16-1.
 * @param {string} typed
 * @returns {number | undefined} undefined unless the text is a size that the Atlas supports
 */
export function readSize(typed) {
  const plain = typed.normalize("NFKC").replace(/\s/g, "").replace("−", "-").replace(/e\+?/i, "*10^");
  const formula = /^(?:(\d+)(?:\.(\d+))?[*x×·])?(\d+)\^(\d+)([+-]\d+)?$/.exec(plain);
  let size = Number.NaN;
  if (/^\d+$|^\d{1,3}([,.'_]\d{3})+$/.test(plain)) size = Number(plain.replace(/\D/g, ""));
  else if (formula) {
    const [, whole = "1", decimals = "", base, exponent, offset = "0"] = formula;
    // Dividing last keeps 1.1e6 exact.
    const scaled = Number(whole + decimals) * Number(base) ** Number(exponent);
    size = scaled / 10 ** decimals.length + Number(offset);
  }
  return Number.isInteger(size) && size >= 1 && size <= MAX_SIZE ? size : undefined;
}

/** @param {(size: number) => void} onChoose */
export function sizeField(onChoose) {
  const typed = html("input", {
    inputmode: "numeric",
    enterkeyhint: "go",
    autocomplete: "off",
    "aria-label": text.size,
    "aria-describedby": "size-fault",
  });
  const fault = html("p", { id: "size-fault", role: "alert" });
  const smaller = iconButton("chevron-right", text.smaller, () => size > 1 && onChoose(size - 1));
  const larger = iconButton("chevron-right", text.larger, () => size < MAX_SIZE && onChoose(size + 1));
  let size = 1;
  for (const step of [smaller, larger]) repeatable(step);

  /** @param {number} shown */
  function show(shown) {
    size = shown;
    typed.value = withThousands(size);
    smaller.ariaDisabled = `${size === 1}`;
    larger.ariaDisabled = `${size === MAX_SIZE}`;
    showError("");
  }

  /** @param {string} message */
  function showError(message) {
    typed.ariaInvalid = `${message !== ""}`;
    fault.textContent = message;
  }

  function submit() {
    const wanted = readSize(typed.value);
    if (wanted === undefined) {
      showError(text.badSize);
      return;
    }
    if (wanted === size) show(size);
    else onChoose(wanted);
    typed.blur();
  }

  typed.addEventListener("focus", () => typed.select());
  typed.addEventListener("input", () => showError(""));
  // A phone's number pad may have no Enter key, so leaving the field also submits it.
  typed.addEventListener("change", submit);
  typed.addEventListener("keydown", ({ key }) => {
    if (key === "Enter") submit();
    if (key === "Escape") show(size);
  });
  const label = html("label", {}, html("span", { "aria-hidden": "true" }, "N ="), typed);
  return { element: html("div", { class: "side" }, smaller, label, larger, fault), show };
}
