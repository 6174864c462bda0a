// Draws a scene, whether the table runs in this page or on a host.
import type { Action } from "../../simulator/client/hosting";
import { EMPTY_SCENE, type Scene, SPECTATOR } from "../../simulator/client/scene";
import { Chat } from "./chat";
import { Dialog } from "./dialog";
import { byId } from "./dom";
import { fitHeader } from "./header";
import type { Images } from "./images";
import { menuView, notebookView, watchSidePanel } from "./panels";
import { Detail } from "./phone/detail";
import { watchCompactLayout } from "./phone/layout";
import { Sheet } from "./phone/sheet";
import { betweenPresses } from "./pressing";
import { Tabletop } from "./scene/tabletop";
import { screenView } from "./screen";
import { dropOrphanTooltip, watchTooltips } from "./tooltip";

/** What the viewer does at the table. */
export interface Actor {
  act: (action: Action) => void;
  /** Closes a dialog by this answer. */
  dismiss: (id: string) => void;
}

export class TableView {
  readonly tabletop: Tabletop;
  readonly chat = new Chat();
  readonly dialog: Dialog;
  private readonly detail: Detail;
  private readonly sheet: Sheet;
  private readonly drawSoon = betweenPresses();
  private readonly screen = screenView(this.click.bind(this));
  private readonly notebook = notebookView();
  private readonly shortcuts = menuView((kind, label) => this.act({ do: kind, label }));

  constructor(
    images: Images,
    private readonly actor: Actor,
  ) {
    byId("loading").hidden = true;
    byId("game").hidden = false;
    watchCompactLayout();
    watchTooltips();
    watchSidePanel();
    addEventListener("resize", fitHeader);
    const click = this.click.bind(this);
    this.dialog = new Dialog(click, actor.dismiss);
    this.detail = new Detail(images, click);
    this.tabletop = new Tabletop(images, {
      click,
      drop: (guid, position) => this.act({ do: "drop", guid, position }),
      roll: (guid) => this.act({ do: "roll", guid }),
      look: (target) => this.detail.show(target),
    });
    const { camera } = this.tabletop;
    this.sheet = new Sheet(images, camera, this.detail, click);
    byId("zoom-in").onclick = (): void => camera.zoomBy(1.3);
    byId("zoom-out").onclick = (): void => camera.zoomBy(1 / 1.3);
    byId("fit").onclick = (): void => camera.fit();
    byId("top").onclick = (): void => camera.toggleTop();
  }

  /** `clicked` is the control whose click led to this scene, if one did. */
  show(viewer: string, scene: Scene, clicked?: string): void {
    this.drawSoon(() => {
      this.draw(viewer, scene, clicked);
      byId("stage").dataset.viewer = viewer;
    });
  }

  /** Hides a seat's secrets at once, even under a button that is held down. */
  blank(): void {
    this.drawSoon(() => undefined);
    this.draw(SPECTATOR, EMPTY_SCENE);
    delete byId("stage").dataset.viewer;
  }

  private draw(viewer: string, scene: Scene, clicked?: string): void {
    this.tabletop.show(scene);
    this.screen(scene.screen);
    this.notebook(scene.notebook);
    this.dialog.show(scene, clicked);
    this.shortcuts({ menu: scene.menu, hotkey: scene.hotkeys });
    this.detail.follow(scene);
    this.sheet.show(viewer, scene);
    dropOrphanTooltip();
  }

  private act(action: Action): void {
    // Whoever acts elsewhere has passed over the question.
    this.dialog.dismiss();
    this.actor.act(action);
  }

  private click(id: string): void {
    this.act({ do: "click", id });
  }
}
