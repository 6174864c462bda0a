// The picture on each card and landmark, by its id.
import { icon, outlined, rect, repeat } from "tablewright/art";
import { offices } from "./buildings";
import { brokenWall, fence, quay, trawler, wheatEar, wreckingCrane } from "./drawings";
import { field, meadow, plaza, SCENE, sea, shadow, standing, street, tree, wave } from "./grounds";
import {
  block,
  factoryScene,
  hero,
  mineScene,
  officeScene,
  plazaScene,
  prop,
  rowOf,
  type Scene,
  school,
  shopScene,
} from "./scene-parts";

const wheatField: Scene = (family) =>
  field(family) +
  icon("house", 392, 172, 62) +
  standing("tractor", 70, 240, 100) +
  repeat(13, (index) => wheatEar(14 + index * 35, 334, 0.4 + (index % 3) * 0.04)) +
  outlined(wheatEar(206, 330, 1.14, -17), wheatEar(222, 330, 1.14, 17), wheatEar(214, 330, 1.38));

export const SCENES: Partial<Record<string, Scene>> = {
  "wheat-field": wheatField,
  "apple-orchard": (f) =>
    meadow(f) +
    repeat(
      4,
      (n) =>
        tree(44 + n * 120, 250, 112) +
        icon("red-apple", 34 + n * 120, 186, 22) +
        icon("red-apple", 60 + n * 120, 198, 22),
    ) +
    hero("red-apple", 196, 216, 312),
  "flower-orchard": (f) =>
    field(f, "#8FBF5A", "#F48FB1") +
    rowOf("sunflower", 7, 222, 64) +
    rowOf("tulip", 8, 296, 66) +
    hero("tulip", 230, 210, 316),
  "corn-field": (f) =>
    field(f, "#C9A04E", "#AD8434") +
    standing("tractor", 372, 246, 104) +
    rowOf("ear-of-corn", 8, 298, 62) +
    hero("ear-of-corn", 220),
  vineyard: (f) =>
    field(f, "#A8734A", "#5E9E4B") +
    fence(250, SCENE.width) +
    rowOf("grapes", 9, 226, 38) +
    hero("grapes", 216, 190, 306) +
    prop("basket"),
  ranch: (f) => meadow(f) + fence(244, SCENE.width) + hero("cow", 236, 184, 312) + prop("rooster"),
  forest: (f) =>
    meadow(f) +
    rowOf("evergreen-tree", 8, 180, 96) +
    rowOf("evergreen-tree", 5, 224, 130) +
    hero("evergreen-tree", 250, 190, 312) +
    prop("wood", 356, 112, 322),
  mine: mineScene("pick", "rock"),
  diamine: mineScene("pick", "gem-stone"),
  "mackerel-boat": (f) =>
    sea(f) + outlined(icon("sailboat", 196, 142, 232)) + wave(238, "#2196E0") + school(64),
  "tuna-boat": (f) => sea(f) + outlined(trawler(214, 226)) + wave(232, "#1A7FCB") + school(86),

  bakery: shopScene("bread", "croissant", {
    wall: "#FBE3B5",
    roof: "gable",
    trim: "#8A5A2B",
    awning: "#26803F",
    width: 240,
    height: 126,
  }),
  "convenience-store": shopScene("convenience-store", "rice-ball", {
    wall: "#F4F7FA",
    roof: "flat",
    trim: "#1B8F8A",
    width: 300,
    height: 124,
  }),
  "fruit-market": shopScene("watermelon", "carrot", {
    wall: "#C99A62",
    roof: "arch",
    trim: "#16522A",
    awning: "#F08A24",
    width: 290,
    height: 120,
  }),
  "flower-shop": shopScene("bouquet", "tulip", {
    wall: "#FDE7EF",
    roof: "mansard",
    trim: "#2F7D5B",
    awning: "#EC6FA0",
    width: 230,
    height: 124,
  }),
  "general-store": shopScene("basket", "broom", {
    wall: "#D9B382",
    roof: "stepped",
    trim: "#5B4024",
    awning: "#4C8F5A",
    width: 250,
    height: 128,
  }),
  cafe: shopScene("hot-beverage", "shortcake", {
    wall: "#FFEBCB",
    roof: "flat",
    trim: "#80201E",
    awning: "#C8372F",
    width: 230,
  }),
  "family-restaurant": shopScene("spaghetti", "curry-rice", {
    wall: "#FFF3C4",
    roof: "gable",
    trim: "#D9622B",
    awning: "#F0A22E",
    width: 300,
    height: 122,
  }),
  "sushi-bar": shopScene("sushi", "bento-box", {
    wall: "#EAD2A4",
    roof: "pagoda",
    trim: "#2E3558",
    awning: "#2E3558",
    width: 250,
    height: 122,
  }),
  "pizza-joint": shopScene("pizza", "tomato", {
    wall: "#CB6A4A",
    roof: "arch",
    trim: "#1F6B3A",
    awning: "#2E9450",
    width: 236,
    height: 126,
  }),
  "hamburger-stand": shopScene("hamburger", "french-fries", {
    wall: "#FFD23F",
    roof: "flat",
    trim: "#D62F27",
    width: 196,
    height: 114,
  }),
  "french-restaurant": shopScene("bottle-with-popping-cork", "snail", {
    wall: "#F6F0E4",
    roof: "mansard",
    trim: "#3E5480",
    awning: "#2D55A5",
    width: 280,
    height: 126,
  }),
  "members-only-club": shopScene("top-hat", "cocktail-glass", {
    wall: "#3A2C4A",
    roof: "stepped",
    trim: "#9C7420",
    width: 236,
    height: 146,
  }),

  "cheese-factory": factoryScene("cheese-wedge", "delivery-truck", {
    wall: "#DE8660",
    trim: "#16522A",
    roof: "saw",
  }),
  "furniture-factory": factoryScene("chair", "couch-and-lamp", {
    wall: "#D8B27C",
    trim: "#6B4423",
    roof: "saw",
  }),
  "food-warehouse": factoryScene("canned-food", "package", {
    wall: "#9FB4C7",
    trim: "#3C5068",
    roof: "barrel",
  }),
  winery: factoryScene("wine-glass", "grapes", { wall: "#EFDDBD", trim: "#7A2445", roof: "barn" }),
  "soda-plant": factoryScene("cup-with-straw", "articulated-lorry", {
    wall: "#5FB8C9",
    trim: "#C8372F",
    roof: "tanks",
  }),

  "loan-office": officeScene(
    "money-bag",
    "coin",
    [196, 92],
    [block(84, 224, 128, "#E9DFC8", "columns", "gable")],
  ),
  "tv-station": officeScene(
    "television",
    "satellite-antenna",
    [170, 78],
    [block(84, 172, 186, "#F4F1FF", "grid"), block(256, 78, 124, "#D9D0F2", "grid")],
  ),
  "business-center": officeScene(
    "briefcase",
    "handshake",
    [206, 130],
    [
      block(150, 112, 250, "#3F5F9E", "bands"),
      block(70, 82, 176, "#6E8CC4", "bands"),
      block(260, 76, 148, "#6E8CC4", "bands"),
    ],
  ),
  publisher: officeScene(
    "books",
    "newspaper",
    [196, 84],
    [block(76, 240, 138, "#B9604A", "grid", "mansard")],
  ),
  "tax-office": officeScene(
    "receipt",
    "balance-scale",
    [196, 80],
    [block(66, 262, 132, "#CFC9D9", "columns", "stepped")],
  ),
  "renovation-company": officeScene(
    "hammer-and-wrench",
    "paintbrush",
    [156, 104],
    [block(76, 160, 124, "#FFD36B", "grid", "gable"), block(236, 96, 160, "#E8E2D6", "grid")],
  ),
  "tech-startup": officeScene(
    "laptop",
    "rocket",
    [150, 96],
    [block(70, 250, 112, "#2F3550", "bands"), block(170, 110, 186, "#35B8A6", "grid")],
  ),
  "convention-center": officeScene(
    "microphone",
    "globe-with-meridians",
    [200, 100],
    [block(54, 292, 112, "#F7F3EA", "bands", "arch")],
  ),

  "demolition-company": (f) =>
    street(f) +
    brokenWall(430, 284) +
    shadow(110, 288, 170) +
    outlined(wreckingCrane(116, 290)) +
    prop("brick", 250, 58, 300),
  "moving-company": (f) =>
    street(f) +
    standing("house", 70, 280, 136) +
    hero("delivery-truck", 226, 220, 312) +
    prop("package", 388, 84),
  stadium: plazaScene("stadium", "soccer-ball", 250),
  park: (f) =>
    plaza(f) +
    tree(52, 276, 150) +
    tree(384, 284, 164) +
    hero("fountain", 220, 218, 292) +
    rowOf("tulip", 2, 304, 44),

  "city-hall": plazaScene("classical-building", "bell"),
  harbor: (f) =>
    sea(f) +
    outlined(icon("ship", 290, 184, 208)) +
    wave(262, "#2196E0") +
    quay() +
    outlined(icon("anchor", 134, 204, 66)),
  "train-station": (f) =>
    street(f) +
    standing("station", 356, 280, 140) +
    rect(0, 292, SCENE.width, 34, "#A79B8A") +
    repeat(15, (n) => rect(n * 31, 302, 16, 18, "#6B4A2B", 2)) +
    rect(0, 298, SCENE.width, 7, "#55516A") +
    hero("locomotive", 226, 164, 302),
  "shopping-mall": plazaScene("department-store", "shopping-bags"),
  "amusement-park": plazaScene("ferris-wheel", "circus-tent", 252),
  "radio-tower": plazaScene("tokyo-tower", "radio", 260),
  "moon-tower": (f) =>
    plazaScene("tokyo-tower", "star", 260)(f) + outlined(icon("crescent-moon", 330, 130, 110)),
  airport: (f) =>
    street(f) +
    offices(f.dark, [block(40, 200, 84, "#F4F1EA", "bands"), block(240, 44, 132, "#DDD6C8", "bands")]) +
    outlined(icon("airplane", 170, 108, 190)) +
    prop("luggage"),
};
