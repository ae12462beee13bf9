import { byId } from "./elements.js";
import { MESSAGES, translatePage } from "./messages.js";

const STORAGE_KEY = "treegen-settings";

/** Apply the settings, now and whenever they change. They start from the device's, and are kept in the browser. */
export function startSettings(onChange) {
  const form = byId("settings").querySelector("form");
  const defaults = {
    language: navigator.languages.map((tag) => tag.slice(0, 2)).find((code) => code in MESSAGES) ?? "en",
    theme: "auto",
    contrast: matchMedia("(prefers-contrast: more)").matches ? "high" : "usual",
  };
  const stored = withStorage((storage) => JSON.parse(storage.getItem(STORAGE_KEY)));
  for (const [name, value] of Object.entries(defaults)) form.elements[name].value = stored?.[name] ?? value;
  applySettings(form);

  form.addEventListener("change", () => {
    const settings = applySettings(form);
    withStorage((storage) => storage.setItem(STORAGE_KEY, JSON.stringify(settings)));
    onChange();
  });
  byId("open-settings").addEventListener("click", () => byId("settings").showModal());
  byId("credits").hidden = byId("credits").querySelector("pre").textContent === "";
}

function applySettings(form) {
  const settings = Object.fromEntries(new FormData(form));
  const root = document.documentElement;
  root.lang = settings.language;
  Object.assign(root.dataset, { theme: settings.theme, contrast: settings.contrast });
  translatePage();
  return settings;
}

/** Browsers may forbid storage, above all to a page on disk. The settings then last until the page is closed. */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}
