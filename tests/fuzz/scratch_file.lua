--- Writes bytes to a file in the home folder, for a reader that takes a path, and returns the path.
local files = require("luamino.files")
local folders = require("host.base.folders")

return function(name, bytes)
  local path = folders.data .. "/" .. name
  assert(files.make_folder(path:match("(.*)/")))
  os.remove(path)
  local file <close> = assert(io.open(path, "wb"))
  assert(file:write(bytes))
  return path
end
