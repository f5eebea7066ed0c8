// Node has no `FileReader`. This one reads only UTF-8, so other encodings are tested in the browser.
globalThis.FileReader = class {
  readAsText(file) {
    file.text().then((text) => {
      this.result = text;
      this.onload();
    }, this.onerror);
  }
};
