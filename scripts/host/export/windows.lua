--- A game for Windows: the folder that `./dev windows` builds, with the program under a new name.
local fault = require("host.base.fault")
local output = require("host.export.output")
local system = require("luamino.system")
local with_icon = require("host.export.windows_icon")

local DATA = "share/luamino/"
local KEPT = {
  "luamino.exe",
  "OpenAL32.dll",
  "licences",
  DATA .. "fonts",
  DATA .. "scripts",
  DATA .. "shaders",
}

---@param runtime string
---@param game luamino.ExportedGame
---@return luamino.Contents
local function assemble(runtime, game)
  local contents = {}
  for _, path in ipairs(KEPT) do
    output.gather(contents, runtime, path)
  end
  local program = contents["luamino.exe"]
  contents["luamino.exe"] = nil
  if game.picture then
    program = fault.check(runtime .. "/luamino.exe", with_icon(program, game.picture))
  end
  contents[game.file_name .. ".exe"] = program
  for path, bytes in pairs(game.files) do
    if path:find('[%c<>:"\\|?*]') then
      fault.script("%s: Windows does not allow this name for a file", path:gsub("^mod/", ""))
    end
    contents[DATA .. "game/" .. path] = bytes
  end
  return contents
end

---@type luamino.ExportTarget
return {
  runtimes = { system.data_folder .. "/build-windows/luamino", system.data_folder .. "/../.." },
  marker = "luamino.exe",
  how_to_get = "run `./dev windows` in Luamino's source, or unpack Luamino's zip file for "
    .. "Windows and give its folder with --runtime",
  assemble = assemble,
  advice = function(game)
    return ("Players start %s.exe. To publish it, zip the folder and upload that."):format(
      game.file_name
    )
  end,
}
