local arguments = require("cli.flags.arguments")
local fault = require("host.base.fault")
local files = require("luamino.files")
local is_taken = require("host.base.path_is_taken")
local json = require("host.base.json")
local mods = require("host.mods")
local shell = require("host.base.shell")
local system = require("luamino.system")
local text = require("host.base.text")

local SCRIPTS = files.real_path(system.data_folder .. "/scripts")
  or system.data_folder .. "/scripts"
local MAX_TEMPLATE = 64 * 1024

local kinds = {}
for i, file in ipairs(files.list(SCRIPTS .. "/templates") or {}) do
  kinds[i] = file:match("^[^.]*")
end

---@param kind string
---@param path string
---@return string
local function next_steps(kind, path)
  local file, home = shell.quote(path), mods.folder()
  local steps = "\n  Try it:    %s\n  Check it:  luamino check %s"
  if kind == "screen" then
    local use = "put %s in %s, and add it to `screens` in the settings"
    return steps:format(use:format(file, home), file)
  end
  return steps:format("luamino play " .. file, file) .. "\n  Keep it:   put it in " .. home
end

---@param kind string
---@return string template
local function template_of(kind)
  arguments.choose("kind", kind, kinds)
  return text.read(("%s/templates/%s.lua"):format(SCRIPTS, kind), MAX_TEMPLATE)
end

---@param path string
---@param contents string
local function write(path, contents)
  fault.check(path, files.replace(path, contents))
end

--- Points lua-language-server at our annotations, unless the folder has settings of its own.
---@param folder string empty, or with a slash at its end
---@return string? advice
local function set_up_editor(folder)
  local library =
    { SCRIPTS .. "/types", SCRIPTS .. "/engine/color.lua", SCRIPTS .. "/engine/styles.lua" }
  for _, path in ipairs({ folder .. ".luarc.json", folder .. ".luarc.jsonc" }) do
    if is_taken(path) then
      if (text.read_bytes(path, MAX_TEMPLATE) or ""):find(library[1], 1, true) then return nil end
      return ('For completion, add to "workspace.library" in %s: %s'):format(
        path,
        json.encode(library)
      )
    end
  end
  local settings = [[
{
  "runtime.version": "Lua 5.4",
  "runtime.builtin": { "io": "disable", "os": "disable", "debug": "disable" },
  "workspace.library": %s
}
]]
  write(folder .. ".luarc.json", settings:format(json.encode(library)))
  return ("Wrote %s.luarc.json, for completion in editors with lua-language-server."):format(folder)
end

---@type luamino.Command
return {
  summary = "writes a starting point for a mode, a piece set or another definition",
  usage = "KIND NAME",
  operands = { 2, 2 },
  choices = kinds,
  run = function(operands)
    local kind, template = operands[1], template_of(operands[1])
    local given = shell.with_slashes(operands[2])
    local folder, name = given:gsub("%.[Ll][Uu][Aa]$", ""):match("^(.-)([^/]*)$")
    if not name:find("^[%w_\x80-\xff][%w_. \x80-\xff-]*$") or not utf8.len(name) or #name > 60 then
      fault.usage("'%s' will not do as a name; use up to 60 letters, digits, - and _", name)
    end
    local path = folder .. name .. ".lua"
    if is_taken(path) then fault.usage("%s is already there; choose another name", path) end
    fault.check(folder, files.make_folder(folder .. ".", true))
    local title = name:gsub("[-_]", " "):gsub("^%l", string.upper)
    write(
      path,
      (template:gsub('"(%u+)"', { TITLE = '"' .. title .. '"', NAME = '"' .. name .. '"' }))
    )
    local lines = { ("Wrote %s."):format(path), set_up_editor(folder) }
    lines[#lines + 1] = next_steps(kind, path)
    print(text.printable(table.concat(lines, "\n")))
  end,
}
