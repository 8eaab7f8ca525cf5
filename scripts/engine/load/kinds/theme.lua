--- A theme is plain data, which the window lays over its default theme.
local color = require("engine.color")
local music = require("engine.load.music_name")
local schema = require("engine.util.schema")
local sound_names = require("engine.util.sound_names")

local MAX_SHADER_BYTES = 16 * 1024

---@param names string[]
---@param check luamino.Check
---@return luamino.Check
local function each(names, check)
  local fields = {}
  for _, name in ipairs(names) do
    fields[name] = check
  end
  return schema.record(fields)
end

--- Nothing can stop a shader that never ends, so it may have no loop, nor a macro to hide one in.
---@type luamino.Check
local function shader(value, place)
  if type(value) ~= "string" or #value > MAX_SHADER_BYTES then
    return place:report("expected GLSL text of at most %d bytes", MAX_SHADER_BYTES)
  end
  local code = value:gsub("//[^\n]*", "")
  local has_loop = code:find("%f[%w_]for%f[^%w_]") or code:find("%f[%w_]while%f[^%w_]")
  if has_loop or value:find("[#\\\r]") or value:find("/*", 1, true) then
    return place:report("a shader may have no loops, no # directives, and only // comments")
  end
  return value
end

---@type luamino.Kind
return {
  fields = {
    colors = each(color.roles, schema.color),
    blocks = each(color.names, schema.color),
    font = schema.text,
    heading_font = schema.text,
    radius = schema.number(0, 20),
    outlines = schema.boolean,
    calm = schema.boolean,
    skin = schema.text,
    block_shader = shader,
    sounds = each(sound_names, schema.text),
    music = music,
  },
}
