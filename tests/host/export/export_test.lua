local files = require("luamino.files")
local json = require("host.base.json")
local sample = require("host.export.sample")
local t = require("support.test")

local function export(mod, folder)
  return t.luamino({ "export", "web", mod or "rain", folder or "out", "--runtime", "site" })
end

local function set_up()
  sample.mod()
  sample.site()
end

local function refused(run, status, ...)
  t.equal(run.status, status, run.err)
  t.contains(run.err, ...)
end

--- The files of the exported game, by path.
local function packed()
  local name = t.read(t.folder .. "/out/index.html"):match('data%-files="(.-)"')
  local index, rest = t.read(t.folder .. "/out/" .. name):match("^(.-)\n(.*)$")
  local found = {}
  for _, entry in ipairs(json.decode(index)) do
    found[entry[1]], rest = rest:sub(1, entry[2]), rest:sub(entry[2] + 1)
  end
  return found
end

t.test(
  "a page has the mod, its title and its picture, and only the game's part of the site",
  function()
    set_up()
    local run = export()
    t.equal(run.status, 0, run.err)
    t.contains(
      t.read(t.folder .. "/out/index.html"),
      "<title>Rain: 雨 &amp; &lt;Shine&gt;</title>",
      "icon.png"
    )
    t.equal(
      table.concat(files.list(t.folder .. "/out"), " "):gsub("%-%x+", ""),
      "chunk.js code.bin exported.js fonts game.bin game.css icon.png index.html licences.txt"
    )
    t.equal(packed()["game/mod/rain/storm.lua"], t.read(t.folder .. "/rain/storm.lua"))
    local game = json.decode(packed()["game/game.json"])
    t.equal({ game.title, game.saves, game.theme }, { sample.TITLE, "rain by Ann", "wet" })
  end
)

t.test("a mod of one file takes its mode's title", function()
  sample.site()
  t.write("one.lua", 'return { kind = "mode", title = "Only" }')
  t.equal(export("one.lua").status, 0)
  t.equal(json.decode(packed()["game/game.json"]).title, "Only")
  t.equal(packed()["game/mod/one.lua"], t.read(t.folder .. "/one.lua"))
end)

t.test("exporting again replaces and removes its own files, and leaves others", function()
  set_up()
  t.write("out/notes.txt", "mine")
  t.equal(export().status, 0)
  os.remove(t.folder .. "/rain/mod.json")
  os.remove(t.folder .. "/out/code.bin")
  t.equal(export().status, 0)
  t.contains(t.read(t.folder .. "/out/index.html"), "<title>rain</title>")
  t.equal(
    table.concat(files.list(t.folder .. "/out"), " "):gsub("%-%x+", ""),
    "chunk.js code.bin exported.js fonts game.bin game.css icon.svg index.html licences.txt notes.txt"
  )
end)

t.test("a file that is another's, or has been edited, stops it before it writes", function()
  set_up()
  t.write("out/index.html", "mine")
  refused(export(), 2, "out/index.html is not as an export left it")
  t.equal(files.list(t.folder .. "/out"), { "index.html" })
  t.equal(export("rain", "other").status, 0)
  t.write("other/game.css", "edited")
  refused(export("rain", "other"), 2, "other/game.css")
  t.equal(
    { t.read(t.folder .. "/out/index.html"), t.read(t.folder .. "/other/game.css") },
    { "mine", "edited" }
  )
end)

t.test("nothing is written or removed through a link, or outside the folder", function()
  set_up()
  t.equal(export().status, 0)
  t.shell("mv out/fonts kept && ln -s ../kept out/fonts")
  refused(export(), 2, "out/fonts is not")
  local list = json.decode(t.read(t.folder .. "/out/.luamino-export"))
  list["../kept/ja.bin"] = list["fonts/ja.bin"]
  t.write("out/.luamino-export", json.encode(list))
  t.shell("rm out/fonts")
  t.equal(export().status, 0)
  t.equal(files.list(t.folder .. "/kept"), { "ja.bin" })
  refused(export("rain", "rain/dist/web"), 2, "rain/dist/web is in rain")
end)

t.test("a mod that could not be played alone is refused", function()
  set_up()
  t.write("home/mods/twirl.lua", 'return { kind = "rotation", extends = "srs" }')
  t.write("needy.lua", 'return { kind = "mode", rotation = "twirl" }')
  t.equal(t.luamino({ "sim", "needy.lua" }).status, 0)
  refused(export("needy.lua"), 1, "unknown rotation 'twirl'")
  refused(export("home/mods/twirl.lua"), 1, "needs a mode or a screen")
  t.write("rain/storm.lua", "\nreturn {")
  refused(export(), 1, "rain/storm.lua:2:")
  refused(export("missing"), 2, "missing: ")
  t.equal(files.info(t.folder .. "/out"), nil)
end)

t.test("it says how to get a runtime", function()
  sample.mod()
  refused(export(), 2, "site has no exported.js", "./dev web")
  refused(t.luamino({ "export", "windows", "rain", "out", "--runtime", "." }), 2, "./dev windows")
end)

t.test("an exported game has its own mod and its own saves", function()
  t.posix_only()
  sample.mod()
  os.remove(t.folder .. "/rain/art/icon.png")
  t.write("rain/mod.json", '{ "title": "Rain" }')
  t.write("home/mods/other.lua", 'return { kind = "mode" }')
  local program = t.quote(sample.native_game("rain", t.binary))
  t.equal(files.info(t.folder .. "/game/Rain.exe").type, "file")
  t.equal(t.shell(program .. " sim storm").status, 0)
  t.contains(t.shell(program .. " sim other").err, "unknown mode 'other'")
  t.contains(t.shell(program .. " new mode a").out, t.home .. "/luamino-games/rain/")
end)

t.test(
  "an exported game's game.json is read as any saved text, and named if it is wrong",
  function()
    t.posix_only()
    t.write("one.lua", 'return { kind = "mode" }')
    local command = t.quote(sample.native_game("one.lua", t.binary)) .. " sim one"
    local path = "game/share/luamino/game/game.json"
    local sound = t.read(t.folder .. "/" .. path)
    t.write(path, "\xef\xbb\xbf" .. sound:gsub(",", ",\r\n"))
    t.equal(t.shell(command).status, 0)
    for spoilt, cause in pairs({
      ["\n" .. sound:sub(1, 20)] = "game.json:2: ",
      [sound:gsub('"saves"', '"save"')] = "game.json: game.saves is missing or wrong",
    }) do
      t.write(path, spoilt)
      local run = t.shell(command)
      refused(run, 2, cause)
      assert(not run.err:find("traceback"), run.err)
    end
  end
)
