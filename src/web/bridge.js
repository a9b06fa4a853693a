/* Linked into the game: turns the calls of platform_browser.c and face_browser.c into calls on the page. */
/* global mergeInto, LibraryManager, Module, UTF8ToString, stringToUTF8, lengthBytesUTF8, HEAPU8, devicePixelRatio */
mergeInto(LibraryManager.library, {
  page_inset: function (side) {
    return Module.page.inset(side);
  },
  page_key_character: function (scancode) {
    return Module.page.keyCharacter(scancode);
  },
  page_is_handheld: function () {
    return Module.page.isHandheld();
  },
  page_can_draw: function () {
    return Module.page.canDraw();
  },
  page_save: function (note, size) {
    Module.page.save(HEAPU8.slice(note, note + size));
  },
  page_show_screen: function (name) {
    Module.page.showScreen(UTF8ToString(name));
  },
  page_address: function (address, size) {
    const text = Module.page.address();
    stringToUTF8(text, address, size);
    return lengthBytesUTF8(text) + 1;
  },
  page_download: function (path) {
    Module.page.download(UTF8ToString(path));
  },
  page_send: function (text, message) {
    Module.page.send(UTF8ToString(text), UTF8ToString(message));
  },
  page_paste: function () {
    Module.page.paste();
  },
  page_ask_text: function (label, text, advice) {
    Module.page.askText(UTF8ToString(label), UTF8ToString(text), UTF8ToString(advice));
  },
  page_pick_files: function () {
    Module.page.pickFiles();
  },
  page_is_fullscreen: function () {
    return Module.page.isFullscreen();
  },
  page_set_fullscreen: function (on) {
    Module.page.setFullscreen(Boolean(on));
  },
  page_glyph_advance: function (character) {
    return Module.page.glyphAdvance(character);
  },
  page_draw_glyph: function (character, size, x, y, width, height, rgba) {
    Module.page.drawGlyph(character, size, x, y, width, height, HEAPU8.subarray(rgba, rgba + 4 * width * height));
  },

  // A canvas has one context for life, and Emscripten would take SDL's touch and mouse handlers away with it.
  eglDestroyContext: function () {
    return 1;
  },

  // SDL sizes the canvas by this. A third pixel to the point more than doubles a phone's work, and does not show.
  emscripten_get_device_pixel_ratio: function () {
    return Math.min(devicePixelRatio || 1, 2);
  },
});
