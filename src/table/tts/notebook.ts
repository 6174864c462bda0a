// Pages that the script adds to the notebook. Each is known by its title.

export function removePage(title: string): void {
  const page = Notes.getNotebookTabs().find((tab) => tab.title === title);
  if (page !== undefined) Notes.removeNotebookTab(page.index);
}

export function writePage(title: string, body: string): void {
  removePage(title);
  Notes.addNotebookTab({ title, body, color: "Grey" });
}
