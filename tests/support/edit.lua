--- Saves scripts as editors do.
local files = require("luamino.files")
local t = require("support.test")

local edit = {}

--- Writes a new file and renames it over the old one.
function edit.save(name, contents)
  local path = t.folder .. "/" .. name
  assert(files.make_folder(path:match("(.*)/")))
  assert(files.replace(path, contents))
  return path
end

--- Saves a mode with floating pieces, whose table holds `body` from line 2.
function edit.mode(body, name)
  return edit.save(name or "mine.lua", ('return { kind = "mode", gravity = 0,\n%s\n}'):format(body))
end

return edit
