-- What a browser's page does to the interface: its buttons cover a corner, and it may have no keys.
local Driver = require("support.ui")
local key_hints = require("ui.widgets.key_hints")
local page = require("ui.widgets.page")
local t = require("support.test")

t.test("toasts and the row of a title keep out of the corner", function()
  local ui = Driver.open("menu"):resize(800, 500)
  t.defer(function()
    page.corner.w, page.corner.h = 0, 0
  end)
  page.corner.w, page.corner.h = 100, 60
  assert(page.title_right(ui.app.width, ui.app.height) <= ui.app.width - 100)
  ui.app:toast("Toasted")
  assert(ui:wait(0.1):find("Toasted").y > 60)
end)

t.test("no keys are shown to someone who plays by touch", function()
  local ui = Driver.play({ mode = "zen" }):keys("escape")
  t.contains(ui:text(), "Restart", " R ")
  t.defer(function()
    key_hints.are_hidden = false
  end)
  key_hints.are_hidden = true
  assert(not ui:wait(0.1):text():find(" R "), ui:text())
end)
