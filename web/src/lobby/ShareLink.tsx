import { useRef, useState } from "preact/hooks";
import { useCatalogue } from "../api/catalogue";
import { type Api, call } from "../api/client";
import { useFetched } from "../api/fetched";
import { tableAddress } from "../shell/router";

const onThisMachine = () => /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
const byNumber = () => /^([\d.]+|\[.*\])$/.test(location.hostname);

/** A host name that reached this page will reach it for friends too. Failing that, the server knows best. */
function shareBase(catalogue: Api["Catalogue"] | undefined): string {
  return ((onThisMachine() || byNumber()) && catalogue?.share_url?.replace(/\/$/, "")) || location.origin;
}

/** Shown only when nobody else could open a link. */
export function NetworkHelp() {
  const catalogue = useCatalogue().value;
  if (!catalogue?.loopback_only || catalogue.share_url || !onThisMachine()) return null;
  return (
    <p class="problem" data-network-help>
      For now, links open only on this computer. To let in friends on your network, stop the server and start it again
      with <code>odyssey serve --host 0.0.0.0</code> or <code>make run ARGS="--host 0.0.0.0"</code>, then reload this
      page. Your games are kept.
    </p>
  );
}

function QrCode({ text }: { text: string }) {
  const code = useFetched(() => call<Api["QrCode"]>("POST", "/qr", { body: { text } }), [text]).value;
  return (
    <svg class="qr" viewBox={code && `0 0 ${code.size} ${code.size}`} role="img" aria-label="The link as a QR code">
      {code && <path d={code.path} />}
    </svg>
  );
}

/** The most that the server draws as a QR code. */
const CODE_LIMIT = 1000;

interface ShareProps {
  label: string;
  /** Show the QR code without being asked. */
  withCode?: boolean;
}

export function ShareLink({ id, token, ...props }: ShareProps & { id: string; token: string }) {
  return <Share path={tableAddress(id, token)} {...props} />;
}

export function Share({ path, label, withCode = false }: ShareProps & { path: string }) {
  const address = shareBase(useCatalogue().value) + path;
  const fitsCode = address.length <= CODE_LIMIT;
  const field = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState("");
  const [codeShown, setCodeShown] = useState(withCode);

  async function copy() {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(address);
      setOutcome("Copied.");
    } catch {
      // Over plain HTTP there is no clipboard API, and only the old way works.
      setOutcome(document.execCommand("copy") ? "Copied." : "The link is selected: copy it yourself.");
    }
  }

  return (
    <div class="share">
      {codeShown && fitsCode && <QrCode text={address} />}
      <div class="share-row">
        <input
          ref={field}
          readOnly
          aria-label={label}
          value={address}
          onFocus={(event) => event.currentTarget.select()}
        />
        <button type="button" class="button" onClick={copy}>
          Copy
        </button>
        {!withCode && fitsCode && (
          <button type="button" class="button" aria-pressed={codeShown} onClick={() => setCodeShown(!codeShown)}>
            QR
          </button>
        )}
      </div>
      <p class="dim" role="status">
        {outcome}
      </p>
    </div>
  );
}
