local manifest = require("host.mods.manifest")
local mods = require("host.mods")
local t = require("support.test")

local function picture(width, height)
  return "\x89PNG\r\n\26\n\0\0\0\rIHDR" .. (">I4I4"):pack(width, height)
end

local function read(source)
  t.write("mod/main.lua", 'return { kind = "mode" }')
  if source then t.write("mod/mod.json", source) end
  return manifest.read(assert(mods.open(t.folder .. "/mod")))
end

t.test("a manifest and each of its fields may be left out", function()
  t.equal(read(), {})
  t.equal(read('{ "title": " ", "format": 1 }'), {})
end)

t.test("it reads as editors save it, in a wrapping folder too", function()
  t.write("pack/rain/main.lua", 'return { kind = "mode" }')
  t.write("pack/rain/Art/Icon.PNG", picture(64, 64))
  t.write(
    "pack/rain/Mod.JSON",
    '\xef\xbb\xbf{\r\n"title": "雨", "version": "1.10",\r\n"picture": "art\\\\icon.png"}\r\n'
  )
  t.equal(
    manifest.read(assert(mods.open(t.folder .. "/pack"))),
    { title = "雨", version = "1.10", picture = picture(64, 64) }
  )
end)

t.test("one that an editor has saved as mod.json.txt is not passed over", function()
  t.write("mod/mod.json.txt", "{}")
  t.fails(read, "mod.json.txt: an editor has added .txt")
end)

t.test("a mistake is named, with its line", function()
  t.write("mod/wide.png", picture(64, 32))
  t.write("mod/large.png", picture(513, 513))
  for source, message in pairs({
    ['{\n"title": "a",\n}'] = "mod.json:3: ",
    ['["a"]'] = "mod.json:1: expected {",
    ['{\n"titel": "a" }'] = "mod.json:2: there is no field 'titel'; did you mean 'title'?",
    ['{ "format": 2, "colour": [] }'] = "mod.json: it is for a newer version of Luamino",
    ['{ "format": "1" }'] = "mod.json:1: format: expected 1",
    ['{ "version": 1.10 }'] = "version: expected text",
    ['{ "title": "a\\nb" }'] = "title: expected one line",
    ['{ "author": "' .. ("a"):rep(61) .. '" }'] = "at most 60 characters",
    ['{ "picture": "wide.png" }'] = "it is 64 by 32 pixels",
    ['{ "picture": "large.png" }'] = "at most 512 wide",
    ['{ "picture": "main.lua" }'] = "not a PNG image",
    ['{ "picture": "../a.png" }'] = "outside the mod",
    ['{ "picture": "gone.png" }'] = "picture: 'gone.png': there is no such file",
    [(" "):rep(17 * 1024)] = "over the limit",
  }) do
    t.fails(function()
      read(source)
    end, message)
  end
end)
