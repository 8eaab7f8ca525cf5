--- Sheets of tiles from other games.
local Driver = require("support.ui")
local png = require("support.png")
local skins = require("ui.look.skins")
local t = require("support.test")
local theme = require("ui.look.theme")

local function sheet(name, width, height, shade)
  local row = "\0" .. (shade or "\0"):rep((width + 7) // 8)
  return t.write(
    name,
    png.from_rows({ width = width, height = height, depth = 1, type = 0 }, row:rep(height))
  )
end

t.test("each game's sheet is known by its shape, and has its tiles where that game does", function()
  -- The sheet's size; then the tiles of Z, T and garbage.
  local cases = {
    jstris = { 288, 32, { 64, 0, 32, 32 }, { 256, 0, 32, 32 }, { 0, 0, 32, 32 } },
    jstris_connected = { 144, 320, { 32, 0, 16, 16 }, { 128, 0, 16, 16 }, { 0, 0, 16, 16 } },
    tetrio_row = { 372, 30, { 0, 0, 30, 30 }, { 186, 0, 30, 30 }, { 279, 0, 30, 30 } },
    tetrio = { 256, 256, { 0, 0, 48, 48 }, { 48, 48, 48, 48 }, { 144, 48, 48, 48 } },
    tetrio_connected = {
      1024,
      1024,
      { 0, 144, 48, 48 },
      { 384, 432, 48, 48 },
      { 768, 144, 48, 48 },
    },
    techmino = { 240, 90, { 0, 0, 30, 30 }, { 150, 30, 30, 30 }, { 90, 60, 30, 30 } },
  }
  for name, case in pairs(cases) do
    sheet("home/skins/" .. name .. ".png", case[1], case[2])
    local tiles = skins.load(name).tiles
    t.equal({ tiles.red, tiles.purple, tiles.gray }, { table.unpack(case, 3) }, name)
  end
end)

t.test("a dropped sheet is kept and chosen, and replaces no other of its name", function()
  local ui = Driver.open():drop(sheet("a/Gloss, #1.PNG", 288, 32))
  t.equal({ ui.app.settings:get("skin"), theme.sheet.image:size() }, { "Gloss_ _1", 288, 32 })
  ui:drop(t.folder .. "/a/Gloss, #1.PNG")
  ui:drop(sheet("b/Gloss, #1.png", 240, 90))
  t.equal(skins.list(), { "Gloss_ _1 2", "Gloss_ _1" })
  Driver.open()
  t.equal(theme.sheet.image:size(), 240)
end)

t.test("a file that is no skin, or a skin that is gone, is named", function()
  local ui = Driver.open():drop(sheet("photo.png", 300, 200))
  t.contains(ui.app.toasts.shown[1].text, "photo.png", "300 by 200", "Jstris")
  t.equal({ skins.list(), ui.app.settings:get("skin") }, { {}, "none" })
  t.write("home/settings.txt", "skin = gone")
  t.contains(Driver.open().app.toasts.shown[1].text, "there is no skin 'gone'")
  t.equal(theme.sheet, nil)
end)

t.test("a skin's name may be typed with other capitals, and with its extension", function()
  sheet("home/skins/Retro.PNG", 288, 32)
  sheet("home/skins/other.png", 372, 30)
  for _, name in ipairs({ "Retro", "retro", "RETRO.png" }) do
    t.equal(skins.load(name).tiles.red, { 64, 0, 32, 32 })
  end
end)
