--- Compiles the shaders of one canvas, and keeps what each has painted until it is due again.
local draw = require("luamino.draw")
local fault = require("host.base.fault")
local glsl = require("engine.canvas.glsl")
local items = require("ui.canvas.items")
local mods = require("host.mods")
local paint = require("ui.look.paint")

---@alias luamino.CompiledShader { program: luamino.Program, checked: luamino.CheckedShader }

---@class luamino.CanvasShaders
---@field used integer how many of the surfaces this frame has drawn
---@field private name string
---@field private programs table<string, luamino.CompiledShader> by source
---@field private compiled integer
---@field private surfaces table[]
---@field private began number
local Shaders = {}
Shaders.__index = Shaders

local MAX_PROGRAMS, MAX_SURFACES, MAX_SIDE = 16, 8, 2048
--- A shader that would take more steps than this in a frame is painted at a lower resolution.
local MAX_STEPS, STEPS_A_PIXEL_OF_WORK = 5e8, 128

local VERTEX = [[
out vec2 luamino_at;
void main() {
  luamino_at = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
  gl_Position = vec4(luamino_at * 2.0 - 1.0, 0.0, 1.0);
}]]

local BEFORE = [[
precision highp float;
precision highp int;
in vec2 luamino_at;
out vec4 luamino_pixel;
uniform float time;
uniform vec2 size;
#line 1
]]

local AFTER = {
  [true] = "\nvoid main() { luamino_pixel = vec4(paint(luamino_at), 1.0); }",
  [false] = [[

void main() {
  vec4 luamino_color = clamp(paint(luamino_at), 0.0, 1.0);
  luamino_pixel = vec4(luamino_color.rgb * luamino_color.a, luamino_color.a);
}]],
}

local version

--- GLSL ES is the stricter, so where the driver has it, it shows what would fail in a browser.
---@return string
local function version_line()
  if not version then
    local es = "#version 300 es\n"
    local trial = es .. BEFORE .. "vec3 paint(vec2 at) { return vec3(0.0); }" .. AFTER[true]
    version = draw.compile(es .. VERTEX, trial) and es or "#version 330 core\n"
  end
  return version
end

---@param name string of the canvas, for messages
---@return luamino.CanvasShaders
function Shaders.new(name)
  local self = { name = name, programs = {}, compiled = 0, surfaces = {}, used = 0 }
  self.began = paint.seconds
  return setmetatable(self, Shaders)
end

---@private
---@param shader table
---@param line integer? in the shader's text
---@param problem string?
---@return any nothing it never returns
function Shaders:fail(shader, line, problem)
  local place = shader.script and shader.line and mods.show(shader.script)
  place = place and ("%s:%d"):format(place, shader.line + (line or 0)) or self.name
  return fault.script("%s: shader: %s", place, problem)
end

---@private
---@param shader table
---@return luamino.CompiledShader
function Shaders:compile(shader)
  if self.compiled == MAX_PROGRAMS then
    self:fail(shader, 0, ("a canvas has at most %d shaders"):format(MAX_PROGRAMS))
  end
  local checked, problem, line = glsl.check(shader.source)
  if not checked then return self:fail(shader, line, problem) end
  local fragment = version_line() .. BEFORE .. checked.code .. AFTER[checked.is_opaque]
  local program, log = draw.compile(version_line() .. VERTEX, fragment)
  if not program then
    -- Drivers write "0:3(9): error: ...", "ERROR: 0:3: ..." or "0(3) : error ...".
    local first = (log or ""):match("[^\n]*[Ee][Rr][Rr][Oo][Rr][^\n]*") or log or ""
    local at, cause = first:match("0[:(](%d%d?%d?%d?%d?)[%d()]* ?: *(.*)")
    return self:fail(shader, tonumber(at) --[[@as integer?]], (cause or first):gsub("^error: ", ""))
  end
  self.compiled = self.compiled + 1
  self.programs[shader.source] = { program = program, checked = checked }
  return self.programs[shader.source]
end

--- A value for every uniform, since another item may have set the same program's.
---@param item table
---@param checked luamino.CheckedShader
---@return table<string, number[]> values
---@return string signature equal for equal values
local function uniforms_of(item, checked)
  local values, parts = {}, {}
  for name, size in pairs(checked.uniforms) do
    local given, list = item.uniforms[name] or {}, {}
    local color = given.color and items.rgba(given.color)
    for i = 1, size do
      list[i] = color and (color >> 32 - 8 * i & 255) / 255 or given[i] or 0
    end
    values[name], parts[#parts + 1] = list, ("d"):rep(size):pack(table.unpack(list))
  end
  return values, table.concat(parts)
end

--- Paints a "shader" item.
---@param item table
---@param sheet luamino.Sheet
function Shaders:paint(item, sheet)
  local entry = self.programs[item.shader.source] or self:compile(item.shader)
  if self.used == MAX_SURFACES then
    self:fail(item.shader, 0, ("a frame draws at most %d shaders"):format(MAX_SURFACES))
  end
  self.used = self.used + 1
  local kept = self.surfaces[self.used] or { surface = draw.surface() }
  self.surfaces[self.used] = kept
  local checked, scale = entry.checked, draw.scale(1) * math.min(1, item.resolution or 1)
  local width, height = item.width * scale, item.height * scale
  if not (width > 0 and height > 0 and width * height < math.huge) then return end
  local shrink = math.sqrt(MAX_STEPS / (width * height * checked.steps))
  shrink = math.min(1, shrink, MAX_SIDE / width, MAX_SIDE / height)
  width, height = math.ceil(width * shrink), math.ceil(height * shrink)

  local values, signature = uniforms_of(item, checked)
  local runs = checked.uses_time and item.rate ~= 0
  local time = item.time or runs and paint.seconds - self.began or 0
  local is_new = kept.entry ~= entry or kept.width ~= width or kept.height ~= height
  local is_stale = kept.signature ~= signature or runs and kept.time ~= time
  local turn = (item.rate or 0) > 0 and math.floor(paint.seconds * item.rate) or nil
  if is_new or is_stale and (not turn or turn ~= kept.turn) then
    values.time, values.size = { time }, { item.width, item.height }
    local work = width * height * (1 + checked.steps / STEPS_A_PIXEL_OF_WORK)
    kept.surface:paint(entry.program, width, height, values, work)
    kept.entry, kept.width, kept.height = entry, width, height
    kept.signature, kept.time, kept.turn, is_stale = signature, time, turn, false
  end
  if is_stale or runs and not item.time then paint.is_moving = true end
  kept.surface:draw(item.x, items.top(item, sheet), item.width, item.height, checked.is_opaque)
end

return Shaders
