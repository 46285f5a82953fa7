/** The Solver's dialog for Link Pairs' rules: the gravity, and whether paths may leave the board. */
import { GRAVITY_NAMES, gravitySign } from "../../../pairs/gravity.js";
import { variantText } from "../../../pairs/variant-text.js";
import { button, choices, switchField } from "../../../shell/controls.js";
import { html } from "../../../shell/dom.js";
import { openSheet } from "../../../shell/sheet.js";
import { text } from "../../text.js";
import { text as draftText } from "../text.js";

/** @import { PairsRules } from "../state.js" */

/** @param {PairsRules} rules */
export const pairsRulesSummary = ({ gravity, inside_only }) =>
  variantText.gravities[gravity] + (inside_only ? `\u00a0· ${variantText.insideOnly}` : "");

/** @type {(rules: PairsRules, isPictured: boolean, onChange: (rules: PairsRules) => void) => void} */
export function choosePairsRules(rules, isPictured, onChange) {
  /** @param {Partial<PairsRules>} part */
  function change(part) {
    rules = { ...rules, ...part };
    onChange(rules);
  }
  /** @type {[PairsRules["gravity"], Element, string][]} */
  const options = GRAVITY_NAMES.map((name) => [name, gravitySign(name), variantText.gravities[name]]);
  const gravities = choices(variantText.gravity, options, rules.gravity, (gravity) => change({ gravity }));
  gravities.classList.add("gravities");
  const label = html("span", {}, variantText.insideOnly, html("small", {}, variantText.insideOnlyWhy));
  const sheet = openSheet(
    text.rules,
    gravities,
    switchField([label], rules.inside_only, (inside_only) => change({ inside_only })),
    isPictured ? html("p", { class: "aside" }, draftText.rimRules + draftText.rimAdvice) : "",
    button(text.done, () => sheet.close(), { primary: true }),
  );
}
