--- Samples of the files that a player makes outside a game: settings, mods, choices and drafts.
local Driver = require("support.ui")
local Scratch = require("bench.support.scratch")
local Settings = require("host.settings")
local custom = require("host.editors.custom")
local files = require("luamino.files")
local folders = require("host.base.folders")
local manifest = require("host.mods.manifest")
local menu_choices = require("host.settings.menu_choices")
local mods = require("host.mods")
local mods_folder = require("host.editors.mods_folder")
local pieces = require("host.editors.pieces")
local schema = require("host.settings.schema")
local switches = require("host.mods.switches")
local system = require("luamino.system")
local t = require("support.test")
local unsaved = require("host.editors.unsaved")

local player = {}

local PICTURE = system.data_folder .. "/examples/bombs/burst.png"

local COUNTER = [[
return {
  kind = "mode",
  goal = { pieces = 3 },
  fields = { pieces = true },
  rank = "pieces",
  ranks = { 1, 2, 3, 4, 5 },
  progress = { games = 0, share = 0, note = "", won = false },
  on_finish = function(game)
    game.progress.games, game.progress.share = game.progress.games + 1, 0.5
    game.progress.note, game.progress.won = "déjà", true
  end,
}
]]

local RAIN = {
  ["mod.json"] = [[
{ "format": 1, "title": "Rainy Day 雨", "author": "Ann", "version": "1.2",
  "description": "Two short stages.", "picture": "icon.png" }
]],
  ["showers.lua"] = [[
return {
  kind = "campaign",
  stages = {
    { id = "drizzle", goal = { pieces = 2 }, stars = { pieces = { 2, 1 } } },
    { id = "storm", goal = { pieces = 4 } },
  },
}
]],
}

---@return table<string, any> values
function player.settings()
  local settings, values = Settings.load(), {}
  for _, name in ipairs(schema.names) do
    values[name] = settings:get(name)
  end
  values.das, values.scale, values.patterns = { amount = 75.5, unit = "ms" }, 1.25, true
  values["p2.arr"], values.effects, values.previews = { amount = 1, unit = "frames" }, 0.5, 3
  values.name, values.server, values.scene = "Zoë", "https://play.example.org", "plain"
  values["keys.hold"], values["buttons.flip"] = { "c", "left_shift" }, {}
  values[schema.binding("keys", "bomb")] = { "b" }
  for name, value in pairs(values) do
    settings:set(name, value)
  end
  assert(settings:save())
  return values
end

---@param zip string
local function pack_rain(zip)
  local scratch <close> = Scratch.new()
  local folder = scratch.path .. "/rain"
  assert(files.make_folder(folder))
  for name, contents in pairs(RAIN) do
    assert(files.replace(folder .. "/" .. name, contents))
  end
  assert(files.replace(folder .. "/icon.png", t.read(PICTURE)))
  local line = "%s pack %s %s >/dev/null"
  assert(os.execute(line:format(t.quote(t.binary), t.quote(folder), t.quote(folder .. ".zip"))))
  assert(files.replace(zip, t.read(folder .. ".zip")))
end

--- Those that the editors write, one that `pack` writes, and one each that is off and removed,
--- and a skin.
---@return table<string, luamino.Manifest> manifests by the mod's file, without their pictures
function player.mods()
  mods_folder.save("counter", COUNTER)
  mods_folder.save("drawn", pieces.script(pieces.read("trominoes"), "Drawn"))
  custom.save({ mode = "marathon", with = {}, pieces = "drawn", goal = "20 lines" }, "Custom")
  for _, state in ipairs({ "off", "removed" }) do
    mods_folder.save(state, 'return { kind = "mode" }\n')
    for _, kept in ipairs(switches.list()) do
      if kept.file == state .. ".lua" then switches.move(kept, state) end
    end
  end
  assert(files.make_folder(folders.data .. "/skins"))
  assert(files.replace(folders.data .. "/skins/burst.png", t.read(PICTURE)))
  local zip = mods.folder() .. "/rain.zip"
  pack_rain(zip)
  local about = manifest.read((assert(mods.open(zip))))
  about.picture = nil
  return { ["rain.zip"] = about }
end

--- Has the window's own screens write `menu.choices` and `unsaved.work`.
---@return table choices
---@return table work
function player.items()
  Driver.open("lab"):click("Start a new set"):keys("space up space right space enter").app:close()
  local app = Driver.open("editor").app
  app:top().draft:load({ board = { "T.........", "LL..S....Z" }, queue = { "I", "O" }, hold = "J" })
  app:close()
  Driver.open("custom"):keys("right").app:close()
  app = Driver.open("versus"):keys("right").app
  local choices = app.features.named.choices
  choices:of_mode("sprint").favourite, choices:of_mode("sprint").options = true, { lines = 20 }
  choices:of_mode("zen").variant, choices:of_screen("menu").mode = "zen_endless", "sprint"
  choices:note_played("dig")
  app:close()
  return menu_choices.file():load(), unsaved.file():load()
end

return player
