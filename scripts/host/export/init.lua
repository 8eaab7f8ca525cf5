--- Writes a mod as a game of its own: a copy of a built Luamino, with the mod in its folder `game`.
local describe = require("host.export.game")
local fault = require("host.base.fault")
local files = require("luamino.files")
local output = require("host.export.output")

--- What windows.lua and web.lua return.
---@class luamino.ExportTarget
---@field runtimes string[] the folders in which its build may be
---@field marker string a file that every such build has
---@field how_to_get string what to do if there is none
---@field assemble fun(runtime: string, game: luamino.ExportedGame): luamino.Contents
---@field advice fun(game: luamino.ExportedGame): string what to do with the result

local export = { TARGETS = { "web", "windows" } }

---@param target luamino.ExportTarget
---@param given string?
---@return string
local function find_runtime(target, given)
  for _, folder in ipairs(given and { given } or target.runtimes) do
    if files.info(folder .. "/" .. target.marker) then return folder end
  end
  local problem = given and ("%s has no %s"):format(given, target.marker)
    or "the runtime is not built"
  return fault.usage("%s; %s", problem, target.how_to_get)
end

--- Raises a fault, and then has written nothing, if the mod is broken or a file is in the way.
---@param name string one of TARGETS
---@param mod string its path
---@param folder string
---@param runtime string? the folder of a build for the target
---@return string report
function export.run(name, mod, folder, runtime)
  local target = require("host.export." .. name) ---@type luamino.ExportTarget
  runtime = find_runtime(target, runtime)
  local game = describe(mod)
  output.keep_outside(folder, { mod, runtime })
  output.write(folder, target.assemble(runtime, game))
  return ("Wrote %s in %s.\n%s"):format(game.title, folder, target.advice(game))
end

return export
