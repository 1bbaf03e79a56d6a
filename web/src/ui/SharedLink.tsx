import { Check, Copy } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { t } from "../messages";
import { Button } from "./controls";

export function Copyable({ label, text }: { label: string; text: string }) {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  function copy() {
    field.current?.select();
    // Browsers withhold the newer clipboard on plain HTTP.
    setCopied(document.execCommand("copy"));
  }
  return (
    <div class="copyable">
      <input ref={field} type="text" readOnly value={text} aria-label={label} onFocus={() => field.current?.select()} />
      <Button icon={copied ? Check : Copy} label={copied ? t.copied : t.copy} onClick={copy} />
    </div>
  );
}

/** A link to open on another device: as a QR code, and as text to copy. */
export function SharedLink({ url, qr, label = t.privateLink }: { url: string; qr: string; label?: string }) {
  return (
    <>
      <img class="qr" src={`data:image/png;base64,${qr}`} alt={t.qrCode} />
      <Copyable label={label} text={url} />
      {/^(localhost|127\.|\[::1)/.test(new URL(url).host) && <p class="note">{t.linkIsLocal}</p>}
    </>
  );
}
