import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";

const server = process.env.ODYSSEY_SERVER ?? "http://127.0.0.1:2001";

export default defineConfig({
  resolve: { alias: { "@kit": fileURLToPath(new URL("src/kit/index.ts", import.meta.url)) } },
  build: {
    outDir: process.env.ODYSSEY_STATIC ?? "../src/odyssey/server/static",
    emptyOutDir: true,
    // The supported browsers. public/check-browser.js and docs/browsers.md name the same ones.
    target: ["chrome111", "edge111", "firefox121", "safari16.4", "ios16.4"],
    // The content security policy allows files from this host only, so nothing may be inlined.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
  },
  server: { proxy: { "/api": { target: server, ws: true } } },
});
