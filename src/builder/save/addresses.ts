// How a save refers to its images on each OS. The OS is a parameter, so that every case can be tested
// anywhere.
import { type AddressForm, addressIn, pathIn } from "../../table/addresses";

/** TTS under Proton is a Windows program, and sees this computer's files on drive Z. */
export function isUnderProton(path: string, platform: string = process.platform): boolean {
  return platform === "linux" && /\/compatdata\/\d+\/pfx\//.test(path);
}

/**
 * The address forms that TTS is assumed to accept for this absolute path. The first and likeliest is the
 * default.
 */
export function formsFor(path: string, platform: string = process.platform): [AddressForm, ...AddressForm[]] {
  if (platform === "win32") return ["path", "file"];
  return isUnderProton(path, platform) ? ["proton"] : ["file", "file4", "path"];
}

export function localAddress(path: string, form?: AddressForm, platform: string = process.platform): string {
  return addressIn(form ?? formsFor(path, platform)[0], path);
}

export function isHosted(address: string): boolean {
  return /^https?:\/\//i.test(address);
}

export function hostedAddress(base: string, file: string): string {
  return `${base.replace(/\/+$/, "")}/${file}`;
}

/** The path that an address names, if it is on this computer. As in TTS, nothing is percent-decoded. */
export function localPath(address: string, platform: string = process.platform): string | undefined {
  if (platform !== "win32") {
    const path = pathIn(address.replace(/^file:\/\/\/Z:\//, "/"));
    return path.startsWith("/") ? path : undefined;
  }
  // Network shares are rejected, so that an untrusted save cannot make us contact another computer.
  return /^(?:file:\/\/\/)?([a-z]:[\\/].*)$/is.exec(address)?.[1];
}

/** The path of a percent-encoded address. Other tools write those, and so did our first release. */
export function decodedPath(address: string, platform: string = process.platform): string | undefined {
  try {
    return localPath(decodeURIComponent(address), platform);
  } catch {
    return undefined;
  }
}
