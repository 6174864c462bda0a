import api from "../../tts/api.json";
import type { XmlAttribute, XmlSchema } from "../protocol";

type Attributes = Record<string, XmlAttribute>;

function typesOf(attributes: Attributes): Attributes {
  return Object.fromEntries(
    Object.entries(attributes).map(([name, { type, values }]) => [name, { type, values }]),
  );
}

/** The elements and attributes that TTS documents. */
export const XML_SCHEMA: XmlSchema = {
  common: typesOf(Object.assign({}, ...Object.values(api.xml.commonAttributes)) as Attributes),
  elements: Object.fromEntries(
    Object.entries(api.xml.elements).map(([tag, element]) => [tag, typesOf(element.attributes)]),
  ),
  richText: Object.keys(api.xml.richTextTags),
};
