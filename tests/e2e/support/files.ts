import { button } from './play';

/** Presses a button that asks for a file, and answers with this one. Only the system's own dialog is replaced. */
export async function chooseFile({ page, electron }, name, file) {
  const press = () => button(page, name).click();
  if (electron) {
    await electron.evaluate(({ dialog }, filePath) => {
      dialog.showSaveDialog = async () => ({ canceled: false, filePath });
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [filePath] });
    }, file);
    await press();
  } else if (name.startsWith('Import')) {
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press()]);
    await chooser.setFiles(file);
  } else {
    const [download] = await Promise.all([page.waitForEvent('download'), press()]);
    await download.saveAs(file);
  }
}
