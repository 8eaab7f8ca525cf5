--- Makes the canvas's items for particles and shaders.
local Location = require("engine.util.location")
local arguments = require("engine.canvas.arguments")
local styles = require("engine.styles")

local effects = {}

local color, fail, number = arguments.color, arguments.fail, arguments.number

local MAX_PARTICLES, MAX_UNIFORMS, LEAST_RESOLUTION = 2000, 32, 0.02

local burst_fields = arguments.options({
  count = number,
  life = number,
  size = number,
  end_size = number,
  color = color,
  end_color = color,
  shape = arguments.one_of(
    "square",
    "circle",
    "glow",
    "spark",
    "block",
    table.unpack(styles.SYMBOLS)
  ),
  image = arguments.image,
  speed = number,
  direction = number,
  spread = number,
  gravity = number,
  drag = number,
  spin = number,
  width = number,
  height = number,
  loop = arguments.boolean,
})

---@param burst any
---@return table item
function effects.particles(burst, x, y, age, seed)
  burst = burst_fields(burst, {})
  if not (burst.count and burst.life and burst.size) then
    fail("a burst needs `count`, `life` and `size`")
  end
  if burst.count > MAX_PARTICLES then fail("a burst has at most %d particles", MAX_PARTICLES) end
  return {
    type = "particles",
    burst = burst,
    x = number(x, "x"),
    y = number(y, "y"),
    age = number(age, "age"),
    seed = math.floor(number(seed or 0, "seed") % 0x100000000),
  }
end

--- What each of `luamino.shader`'s results stands for, out of the scripts' reach.
---@type table<luamino.Shader, table>
local shaders = {}

--- `luamino.shader`.
---@param source any
---@return luamino.Shader
function effects.new_shader(source)
  local place = Location.caller()
  if type(source) ~= "string" then fail("expected a shader's GLSL text") end
  local checked, problem, line = require("engine.canvas.glsl").check(source)
  if not checked then
    -- The text is taken to start on the line after the call, as a long string does.
    Location.root(place.script, place.line and place.line + line):fail("shader: %s", problem)
  end
  ---@cast checked luamino.CheckedShader
  local shader = {}
  shaders[shader] = {
    sent = { source = source, script = place.script, line = place.line },
    uniforms = checked.uniforms,
  }
  return shader
end

--- A colour becomes `{ color = ... }`, and anything else a list of numbers.
---@param value any
---@param name string
---@param size integer? how many numbers the shader declares
---@return table
local function uniform(value, name, size)
  if not size then fail("the shader has no uniform %s", Location.show(name)) end
  if type(value) == "string" or arguments.is_mixed(value) then
    if size < 3 then fail("%s: only a vec3 or a vec4 can take a colour", name) end
    return { color = color(value) }
  end
  local list, copy = type(value) == "table" and value or { value }, {}
  if #list ~= size then fail("%s: expected %d numbers, got %d", name, size, #list) end
  for i = 1, size do
    copy[i] = number(list[i], name)
  end
  return copy
end

local shader_options = arguments.options({
  time = number,
  rate = number,
  resolution = function(value, name)
    return math.max(LEAST_RESOLUTION, arguments.part(value, name))
  end,
  uniforms = function(value)
    return type(value) == "table" and value or fail("uniforms: expected a table")
  end,
})

---@param item table
---@param shader any
---@param options any
---@return table item
function effects.shader(item, shader, options)
  local known = shaders[shader] or fail("expected a shader, as from luamino.shader([[ ... ]])")
  local uniforms, count = {}, 0
  for name, value in pairs(shader_options(options, item).uniforms or {}) do
    uniforms[name], count = uniform(value, name, known.uniforms[name]), count + 1
    if count > MAX_UNIFORMS then fail("a shader is given at most %d uniforms", MAX_UNIFORMS) end
  end
  item.shader, item.uniforms = known.sent, uniforms
  return item
end

return effects
