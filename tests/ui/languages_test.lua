local Driver = require("support.ui")
local draw = require("luamino.draw")
local strings = require("ui.text.strings")
local t = require("support.test")

local LANGUAGES = { "en", "ja", "zh", "ko" }

local function placeholders(text)
  local names = {}
  for name in text:gmatch("{([%w_]+)}") do
    names[name] = true
  end
  return names
end

t.test("every language has every string, with the same placeholders", function()
  local english, wrong = strings.all("en"), {}
  for _, language in ipairs(LANGUAGES) do
    local all = strings.all(language)
    for key, text in pairs(english) do
      if not all[key] then table.insert(wrong, language .. " lacks " .. key) end
      t.equal(placeholders(all[key] or text), placeholders(text), language .. " " .. key)
    end
    for key in pairs(all) do
      if not english[key] and not key:find("^rules%.") then
        table.insert(wrong, language .. " has a stray " .. key)
      end
    end
  end
  table.sort(wrong)
  t.equal(wrong, {})
end)

t.test("every language has the text of the shipped definitions", function()
  local missing = {}
  for _, item in ipairs(require("support.shipped_text")()) do
    for _, language in ipairs({ "ja", "zh", "ko" }) do
      local own = item.translations and item.translations[language] or {}
      if not (own[item.text] or strings.all(language)["rules." .. item.text]) then
        table.insert(missing, ("lang/%s/rules.lua: %s"):format(language, item.text))
      end
    end
  end
  t.equal(missing, {})
end)

t.test("a mod brings its own translations", function()
  t.write("home/settings.txt", "language = ko")
  t.write(
    "home/mods/own.lua",
    [[return { kind = "mode", extends = "zen", title = "Own",
    on_lock = function(game) game:say("Well done 12 times") end,
    translations = { ko = { Own = "mine", ["Well done {n} times"] = "{n} good" } } }]]
  )
  t.contains(Driver.play({ mode = "own" }):keys("space"):text(), "mine", "12 good")
end)

t.test("every key that the code names is a string", function()
  local pattern = [['strings\.get\("[a-z_]+\.[a-z_0-9]+"[,)]']]
  local found = t.shell(("grep -rhoE %s %s/scripts"):format(pattern, t.quote(t.root))).out
  assert(#found > 0)
  for key in found:gmatch('"(.-)"') do
    assert(strings.all("en")[key], key)
  end
end)

t.test("the locale chooses the language", function()
  local function language(variables)
    return strings.from_locale(function(name)
      return variables[name]
    end)
  end
  t.equal(language({}), "en")
  t.equal(language({ LANG = "ja_JP.UTF-8" }), "ja")
  t.equal(language({ LANG = "ja_JP.UTF-8", LC_ALL = "ko_KR.UTF-8" }), "ko")
  t.equal(language({ LANG = "de_DE.UTF-8", LANGUAGE = "de:zh_CN:en" }), "zh")
  t.equal(language({ LANG = "kok_IN", LC_ALL = "" }), "en")
  t.equal(language({ LANG = "C", LANGUAGE = "ja" }), "en")
end)

--- Draws at the least sizes of the narrow layouts and of the wide ones.
local function look(ui)
  return ui:resize(900, 480):resize(640, 480)
end

--- Shows every mode's card, every screen of the menu, and a game from countdown to results.
local function tour(ui)
  local menu = ui.app:top()
  for _, mode in ipairs(menu.listed.all) do
    menu:refresh(mode.id)
    look(ui)
  end
  look(look(ui:keys("ctrl+d left down")):type("e")):keys("escape")
  for _, name in ipairs(ui.app:screen_names()) do
    if ui.app:menu_entry(name) then
      ui.app:push(name)
      for _ = 1, 12 do
        look(ui):keys("down")
      end
      ui.app:pop()
    end
  end
  local board = { "######.###", "######.###", "######.###", "######.###" }
  local play = ui.app:push("play", { mode = "marathon", seed = 1, board = board, queue = { "I" } })
  look(look(ui:wait(1.6):keys("x right space")):keys("escape"))
  look(look(ui:keys("escape")):wait(2):keys((" up"):rep(20)):wait(1))
  t.equal(play.dialog.name, "results")
end

for _, language in ipairs(LANGUAGES) do
  t.test("no text overflows in " .. language, function()
    if not draw.load_font("sans-serif"):covers(strings.names[language]) then
      t.skip("there is no font for it")
    end
    t.write("home/settings.txt", "scale = 200%\nlanguage = " .. language)
    local ui = Driver.open()
    t.equal(strings.language, language)
    tour(ui)
    t.equal(ui.overflows, {})
  end)
end

t.test("text that is cut is noticed", function()
  local ui = Driver.open()
  ui.app.screens.long = { menu = { text = ("long "):rep(20) } }
  ui.app:top():refresh()
  t.equal(ui:frame().overflows, { ("long "):rep(20) })
end)

t.test("a definition may name a language with capitals or a region", function()
  strings.use("ja")
  t.defer(function()
    strings.use("en")
  end)
  for _, tag in ipairs({ "JA", "ja-JP", "ja_JP" }) do
    t.equal(
      strings.translate("Mine", { [tag] = { Mine = "私の" }, jam = { Mine = "no" } }),
      "私の"
    )
  end
  t.equal(strings.translate("Mine", { JA = { Mine = "no" }, ja = { Mine = "私の" } }), "私の")
end)
