--- The readers that `luamino export` and an exported game use.
local fault = require("host.base.fault")
local files = require("luamino.files")
local folders = require("host.base.folders")
local json = require("host.base.json")
local output = require("host.export.output")
local scratch_file = require("fuzz.scratch_file")
local standalone = require("host.base.standalone")
local text = require("host.base.text")
local vary = require("fuzz.vary")
local with_icon = require("host.export.windows_icon")

local readers = {}

local GAME = { title = "A", saves = "a", mod = "a.lua", theme = "b", screens = { "c" } }
GAME.has_picture, GAME.has_match = true, false

readers.game_json = vary.among({ GAME }, function(value)
  local is_read, game = fault.catch(standalone.read, scratch_file("game.json", json.encode(value)))
  return is_read and table.concat({ game.title, game.saves, game.mod, table.unpack(game.screens) })
end)

local HASH = output.hash("old")

--- Whatever the list of an earlier export says, nothing outside its folder is touched.
readers.export_list = {
  samples = { json.encode({ a = HASH, ["b/c"] = HASH .. " 0", ["../outside"] = HASH }) },
  try = function(bytes)
    local outside, folder = scratch_file("outside", "old"), folders.data .. "/exported"
    scratch_file("exported/a", "old")
    scratch_file("exported/b/c", "old")
    scratch_file("exported/.luamino-export", bytes)
    local is_written = fault.catch(output.write, folder, { a = "new" })
    assert(files.info(outside), "a file outside the folder is gone")
    assert(text.read_bytes(folder .. "/a", 9) == (is_written and "new" or "old"), "a file is wrong")
    return is_written
  end,
}

--- The least of a Windows program that has an icon, room for another, and their group.
local function windows_program()
  local TOP, ADDRESS, IS_DIRECTORY = 128, 0x1000, 0x80000000
  local function directory(...)
    return ("\0"):rep(14)
      .. ("<I2" .. ("I4"):rep(select("#", ...))):pack(select("#", ...) // 2, ...)
  end
  local types, trees = {}, ""
  for _, kind in ipairs({ 3, 10, 14 }) do
    local at = 40 + #trees
    table.move({ kind, at | IS_DIRECTORY }, 1, 2, #types + 1, types)
    trees = trees .. directory(1, at + 24 | IS_DIRECTORY) .. directory(0, at + 48)
    trees = trees .. ("<I4I4I8"):pack(ADDRESS + at + 64, 32, 0) .. ("\0"):rep(32)
  end
  local headers = ("<c60 I4 c24 c12 I4I4I4 c16"):pack("MZ", 64, "PE", ".rsrc", ADDRESS, 0, TOP, "")
  return headers .. directory(table.unpack(types)) .. trees
end

local PICTURE = "\x89PNG\r\n\26\n\0\0\0\rIHDR\0\0\0\1\0\0\0\1"

readers.windows_icon = {
  samples = { windows_program() },
  try = function(bytes)
    local changed = with_icon(bytes, PICTURE)
    assert(not changed or #changed == #bytes, "the program's size has changed")
    return changed
  end,
}

return readers
