/** Drives WebKitGTK over W3C WebDriver, behind the few methods of a Playwright page that `Tab` needs. */
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";

/** Its window is at least 447 pixels wide. With twice the font resolution, WebKit makes two of them one CSS pixel. */
const SCALE = 2;
const KEYS = { Enter: "\uE007", Escape: "\uE00C" };

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export class WebKitPage {
  #screen;
  #display;
  #driver;
  #address;
  #home;

  mouse = {
    click: (x, y) =>
      this.#act("pointer", [
        { type: "pointerMove", x: Math.round(SCALE * x), y: Math.round(SCALE * y), duration: 0 },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ]),
  };

  keyboard = {
    press: (key) =>
      this.#act(
        "key",
        ["keyDown", "keyUp"].map((type) => ({ type, value: KEYS[key] ?? key })),
      ),
  };

  /** Starts a browser that prefers reduced motion, and this colour scheme. */
  async launch(colorScheme) {
    const port = await freePort();
    this.#home = await mkdtemp(join(tmpdir(), "gridlight-webkit-"));
    await mkdir(join(this.#home, "gtk-3.0"));
    await writeFile(join(this.#home, "gtk-3.0/settings.ini"), "[Settings]\ngtk-enable-animations=false\n");
    this.#screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "2600x1600x24"]);
    this.#display = `:${Number.parseInt(await once(this.#screen.stdout, "data"), 10)}`;
    const env = {
      ...process.env,
      DISPLAY: this.#display,
      HOME: this.#home,
      XDG_CONFIG_HOME: this.#home,
      GDK_DPI_SCALE: SCALE,
      GTK_THEME: `Adwaita:${colorScheme}`,
      // Without a graphics card, drawing in software is quicker than emulating one.
      WEBKIT_DISABLE_COMPOSITING_MODE: 1,
    };
    this.#driver = spawn("WebKitWebDriver", [`--port=${port}`], { env, stdio: "ignore" });
    await once(this.#driver, "spawn");
    this.#address = `http://127.0.0.1:${port}`;
    await expect(() => this.#send("GET", "status")).toPass({ intervals: [100], timeout: 30_000 });
    const { sessionId } = await this.#send("POST", "session", { capabilities: {} });
    this.#address += `/session/${sessionId}`;
  }

  async close() {
    await fetch(this.#address, { method: "DELETE" });
    for (const child of [this.#driver, this.#screen]) if (child.kill()) await once(child, "exit");
    await rm(this.#home, { recursive: true, maxRetries: 5 });
  }

  async setViewport({ width, height }) {
    await expect(async () => {
      const [outer, inner] = [
        await this.#send("GET", "window/rect"),
        await this.evaluate(() => [innerWidth, innerHeight]),
      ];
      const [dx, dy] = [width - inner[0], height - inner[1]];
      if (dx || dy)
        await this.#send("POST", "window/rect", {
          width: outer.width + SCALE * dx,
          height: outer.height + SCALE * dy,
        });
      expect(inner).toEqual([width, height]);
    }).toPass({ intervals: [200], timeout: 30_000 });
  }

  goto(url) {
    return this.#send("POST", "url", { url });
  }

  reload() {
    return this.#send("POST", "refresh", {});
  }

  evaluate(script, argument = null) {
    return this.#send("POST", "execute/sync", {
      script: `return (${script})(arguments[0])`,
      args: [argument],
    });
  }

  /** Needs ImageMagick. The driver's own screenshots take seconds, and often hang. */
  async screenshot({ path }) {
    const outer = await this.#send("GET", "window/rect");
    const [width, height] = (await this.evaluate(() => [innerWidth, innerHeight])).map(
      (side) => SCALE * side,
    );
    const page = `${width}x${height}+0+${outer.height - height}`;
    execFileSync("import", [
      "-display",
      this.#display,
      "-silent",
      "-window",
      "root",
      "-crop",
      page,
      "+repage",
      path,
    ]);
  }

  #act(type, actions) {
    return this.#send("POST", "actions", { actions: [{ type, id: type, actions }] });
  }

  async #send(method, path, body) {
    const response = await fetch(`${this.#address}/${path}`, {
      method,
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(30_000),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit, ${path}: ${value.error}: ${value.message}`);
    return value;
  }
}
