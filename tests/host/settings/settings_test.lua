local Settings = require("host.settings")
local files = require("luamino.files")
local schema = require("host.settings.schema")
local t = require("support.test")

local function load(contents)
  t.write("home/settings.txt", contents)
  return Settings.load()
end

t.test("with no file every setting has its default, and none is made", function()
  local settings = Settings.load()
  t.equal(settings.problems, {})
  t.equal({ settings:get("vsync"), settings:get("scale"), settings:handling() }, { true, 1, {} })
  t.equal(settings:save(), true)
  t.equal(files.info(settings.path), nil)
end)

t.test("handling is read in milliseconds or frames, and not rounded", function()
  local settings = load("das = 75 ms\narr = 0\ndcd=1,5f\nsdf = Instant\ninitial_hold = off\n")
  t.equal(settings.problems, {})
  t.equal(
    settings:handling(),
    { das = 4.5, arr = 0, dcd = 1.5, sdf = math.huge, initial_hold = false }
  )
  t.equal({ settings:handling(120).das, settings:handling(120).dcd }, { 9, 3 })
end)

t.test("each bad line is reported with its number, and the rest apply", function()
  local settings = load(table.concat({
    "das = 75",
    "patterns = on",
    "vsinc = off",
    "just words",
    "keys.hold = c, lft_shift",
    "scale = 900%",
    "keys.lfet = a",
    "arr = 1,000 ms",
    "patterns = on",
    "version = soon",
  }, "\n"))
  t.equal(#settings.problems, 9)
  t.contains(
    table.concat(settings.problems, "\n"),
    "settings.txt:1: das = 75: expected 0 to 1000 ms",
    ":3: there is no setting 'vsinc'; did you mean 'vsync'?",
    ":4: expected 'name = value'",
    ":5: keys.hold = c, lft_shift: there is no key 'lft_shift'; did you mean 'left_shift'?",
    ":6: scale = 900%: expected 50% to 200%",
    ":7: there is no setting 'keys.lfet'; did you mean 'keys.left'?",
    ":8: arr",
    ":9: patterns is set twice",
    ":10: version: expected 1"
  )
  t.equal({ settings:get("patterns"), settings:get("scale") }, { true, 1 })
end)

t.test("saving changes only the lines that were set", function()
  local settings =
    load("\u{feff}# mine\r\nDAS = 9 f  # quick\r\nscale = huge\r\narr = 1 f # slow\r\n")
  settings:set("das", { amount = 80, unit = "ms" })
  settings:set("arr", nil)
  settings:set("keys.custom.bomb", { "b", "1" })
  t.equal(settings:save(), true)
  t.equal(
    t.read(settings.path),
    "\u{feff}# mine\r\ndas = 80 ms  # quick\r\nscale = huge\r\n# slow\r\n"
      .. "keys.custom.bomb = b, 1\r\n"
  )
end)

t.test("a new file shows every default, and each reads back as itself", function()
  local settings = Settings.load()
  settings:set("music_volume", 0.35)
  assert(settings:save())
  local contents = t.read(settings.path)
  t.contains(contents, "version = 1\n", "# music_volume = 60%\nmusic_volume = 35%\n")
  local all = load((contents:gsub("music_volume = 35%%", ""):gsub("# (%S+ =)", "%1")))
  t.equal(all.problems, {})
  for _, name in ipairs(schema.names) do
    t.equal(all:get(name), schema.find(schema.find(name).follows or name).default, name)
  end
end)

t.test("two copies keep each other's changes", function()
  local first, second = Settings.load(), Settings.load()
  first:set("patterns", true)
  second:set("language", "ja")
  assert(first:save() and second:save())
  t.equal({ first:refresh(), first:refresh() }, { true, false })
  t.equal({ first:get("language"), second:get("patterns") }, { "ja", true })
end)

t.test("copies that save at the same moment lose nothing", function()
  local run = t.quote(require("luamino.system").executable)
    .. " tests/host/settings/save_settings.lua "
  t.equal(t.shell(run .. "a & " .. run .. "b & " .. run .. "c; wait").err, "")
  local settings = Settings.load()
  for name in ("abc"):gmatch(".") do
    for i = 1, 20 do
      t.equal(settings:get("keys.custom." .. name .. i), { name })
    end
  end
end)

t.test("a newer, damaged or huge file is named and left in place", function()
  for contents, cause in pairs({
    ["version = 2\npatterns = on\n"] = ":1: it is from a newer Luamino",
    ["das = \0\0\0\0"] = "not a text file",
    [("#"):rep(70000)] = "over the limit of 64 KB",
  }) do
    local settings = load(contents)
    t.contains(settings.problems[1], settings.path, cause)
    settings:set("vsync", false)
    t.contains(select(2, settings:save()), cause)
    t.equal({ t.read(settings.path), settings:get("vsync") }, { contents, false })
  end
end)

t.test("a folder that cannot be made is reported, and the change still applies", function()
  local settings = Settings.load(t.write("file", "") .. "/settings.txt")
  settings:set("patterns", true)
  t.contains(select(2, settings:save()), "/file")
  t.equal(settings:get("patterns"), true)
end)

t.test("a value that could not be read back is refused", function()
  t.fails(function()
    Settings.load():set("theme", "a\nvsync = off")
  end, "theme: expected a name")
end)
