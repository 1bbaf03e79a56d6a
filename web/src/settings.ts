import { stored } from "./stored";

export const themes = ["system", "light", "dark"] as const;

export const settings = {
  theme: stored<(typeof themes)[number]>("theme", "system"),
  sound: stored("sound", true),
  coordinates: stored("coordinates", false),
  numbers: stored("numbers", false),
  threats: stored("threats", false),
  reach: stored("reach", true),
};
