/** The sheet in which the player sets music, sound effects, vibration, Lights Out's marks, language and theme. */

import { playEffect } from "../audio/effects.js";
import { canVibrate, vibrate } from "../audio/haptics.js";
import { pressMarksSwitch } from "../lights/press-marks.js";
import { changeSettings, settings } from "../store/settings.js";
import { choices, iconButton, slider, switchField } from "./controls.js";
import { html, icon } from "./dom.js";
import { fillSheet, openSheet } from "./sheet.js";
import { text } from "./text.js";

/** @import { Settings } from "../store/settings.js" */

export const settingsButton = () => iconButton("settings", text.settings, openSettings);

function openSettings() {
  const sheet = openSheet(text.settings, content());

  /** @returns {HTMLElement} */
  function content() {
    const sound = [channel("music", "music"), channel("effects", "sound")];
    const touch = canVibrate() ? hapticsSwitch() : "";
    return html(
      "div",
      { class: "settings" },
      ...sound,
      touch,
      pressMarksSwitch(),
      languageChoice(translate),
      themeChoice(),
    );
  }

  function translate() {
    fillSheet(sheet, text.settings, content());
    /** @type {HTMLElement | null} */ (sheet.querySelector("[type=radio]:checked"))?.focus();
  }
}

/**
 * @param {"music" | "effects"} name
 * @param {string} symbol
 */
function channel(name, symbol) {
  const { on, volume } = settings()[name];
  const level = slider(text[`${name}Volume`], { min: 0, max: 100, step: 5 }, () => apply(true));
  level.show(Math.round(volume * 100));
  level.element.disabled = !on;

  /** @param {boolean} on */
  function apply(on) {
    level.element.disabled = !on;
    changeSettings({ [name]: { on, volume: level.element.valueAsNumber / 100 } });
    if (name === "effects") playEffect("tap");
  }

  return html("div", {}, switchField([icon(symbol), html("span", {}, text[name])], on, apply), level.element);
}

function hapticsSwitch() {
  const label = [icon("vibration"), html("span", {}, text.haptics)];
  return switchField(label, Boolean(settings().haptics), (haptics) => {
    changeSettings({ haptics });
    vibrate("link");
  });
}

/** @param {() => void} onChange */
function languageChoice(onChange) {
  /** @type {[Settings["language"], string | Node][]} */
  const options = [
    ["auto", text.auto],
    ["zh", html("span", { lang: "zh-Hans" }, "中文")],
    ["en", html("span", { lang: "en" }, "English")],
  ];
  const row = choices(text.language, options, settings().language, (language) => {
    changeSettings({ language });
    onChange();
  });
  return titled("language", text.language, row);
}

function themeChoice() {
  /** @type {[Settings["theme"], string][]} */
  const options = [
    ["auto", text.auto],
    ["light", text.light],
    ["dark", text.dark],
  ];
  const row = choices(text.theme, options, settings().theme, (theme) => changeSettings({ theme }));
  return titled("moon", text.theme, row);
}

/**
 * @param {string} symbol
 * @param {string} title
 * @param {HTMLElement} control
 */
function titled(symbol, title, control) {
  return html("div", {}, html("p", { class: "field" }, icon(symbol), title), control);
}
