import { useLayoutEffect, useState } from "preact/hooks";

/** Each layout is drawn for a stage of this size, and scaled to others. */
const WIDE = { width: 1440, height: 844 };
const TABBED = { width: 430, height: 760 };
/** Below this the page scrolls, since the smallest words could not be read. */
const LEAST_ZOOM = 0.7;

/** The top bar, with any banners, such as a lesson's. */
const head = () => document.querySelector<HTMLElement>(".table-head");

function fitWindow() {
  const [width, height] = [document.documentElement.clientWidth, innerHeight - (head()?.offsetHeight ?? 0)];
  const isWide = innerWidth >= 1000 && innerWidth > innerHeight;
  const zoom = isWide
    ? Math.min(width / WIDE.width, Math.max(LEAST_ZOOM, height / WIDE.height))
    : Math.max(1, Math.min(width / TABBED.width, height / TABBED.height));
  return { isWide, zoom };
}

/** Which layout suits the window, and at what scale. */
export function useFit() {
  const [fit, setFit] = useState(fitWindow);
  useLayoutEffect(() => {
    const refit = () => setFit(fitWindow());
    const observer = new ResizeObserver(refit);
    observer.observe(head() ?? document.body);
    addEventListener("resize", refit);
    refit();
    return () => {
      observer.disconnect();
      removeEventListener("resize", refit);
    };
  }, []);
  return fit;
}
