const FAMILY = "@expo-google-fonts/m-plus-rounded-1c";

export type FontName = "700Bold" | "900Black";

export function fontFile(name: FontName): string {
  return require.resolve(`${FAMILY}/${name}/MPLUSRounded1c_${name}.ttf`);
}
