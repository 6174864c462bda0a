// The options panel.
import type { OptionWords } from "../../../table/scene";
import { type Options, STARTING_COIN_CHOICES } from "../rules/options";
import { coins } from "./en-cards";

export const options: Record<keyof Options, OptionWords> = {
  sets: {
    name: "Cards",
    values: [
      { label: "Deluxe", tooltip: "The base game with Harbor and Millionaire's Row." },
      { label: "Harbor", tooltip: "The base game with Harbor." },
      { label: "Millionaire's Row", tooltip: "The base game with Millionaire's Row." },
      { label: "Basic", tooltip: "The base game alone, with all 15 piles on offer. Best for a first game." },
    ],
  },
  market: {
    name: "Market",
    values: [
      {
        label: "4-4-2",
        tooltip: "Four piles for 1 to 6, four for 7 and up, and two to four of major cards.",
      },
      { label: "Ten piles", tooltip: "Ten piles from one deck of all the cards." },
      {
        label: "5-5-2",
        tooltip: "House rule: five piles for 1 to 6, five for 7 and up, and two of major cards.",
      },
      { label: "Open", tooltip: "House rule: every pile is on offer from the start." },
    ],
  },
  conventionCenter: {
    name: "Convention Center",
    values: [
      { label: "In", tooltip: "Play with the major card Convention Center." },
      { label: "Out", tooltip: "Leave Convention Center out." },
    ],
  },
  diamine: {
    name: "Mine's name",
    values: [
      { label: "Diamine", tooltip: "Every Mine is shown as Diamine. No rule changes." },
      { label: "Mine", tooltip: "Every Mine keeps its own name and picture." },
    ],
  },
  mallFlowerShop: {
    name: "Mall, Flower Shop",
    values: [
      {
        label: "+1 per orchard",
        tooltip: "With Shopping Mall, a Flower Shop gets 2 for each Flower Orchard.",
      },
      {
        label: "+1 per shop",
        tooltip: "With Shopping Mall, a Flower Shop gets 1 for each Flower Orchard, plus 1.",
      },
    ],
  },
  timing: {
    name: "Timing",
    values: [
      { label: "Standard", tooltip: "Blue cards come before green ones, and you invest before you buy." },
      {
        label: "Printed",
        tooltip:
          "Loan Office and Corn Field act in the roller's best order, you invest after you buy, and a new Amusement Park waits a turn.",
      },
    ],
  },
  turnOrder: {
    name: "Turn order",
    values: [
      { label: "As joined", tooltip: "Players take turns in the order in which they pressed Setup." },
      { label: "Random", tooltip: "House rule: the order is drawn by lot when the game starts." },
    ],
  },
  startingCoins: {
    name: "Starting coins",
    values: STARTING_COIN_CHOICES.map((count) => ({
      label: `${count}`,
      tooltip: `Everyone starts with ${coins(count)}. The rules give 3.`,
    })),
  },
};
