import { t } from "../messages";
import { settings, themes } from "../settings";
import { Choice, Switch } from "./controls";

export function SettingsFields() {
  return (
    <div class="fields">
      <Choice
        label={t.theme}
        options={themes.map((theme) => [theme, t.themes[theme]])}
        value={settings.theme.value}
        onChange={(theme) => {
          settings.theme.value = theme;
        }}
      />
      {(["sound", "coordinates", "numbers", "threats", "reach"] as const).map((name) => (
        <Switch key={name} label={t.switches[name]} value={settings[name]} />
      ))}
    </div>
  );
}
