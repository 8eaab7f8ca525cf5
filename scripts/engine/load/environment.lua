--- What a script finds around it: its globals, and `require`.
local built_in = require("engine.util.built_in_modules")
local core = require("luamino.core")
local host = require("luamino.host")
local schema = require("engine.util.schema")
local spelling = require("engine.util.spelling")
local styles = require("engine.styles")

local environment = {}

-- Portable Lua tests for these, so they read as nil. Any other unknown global is a mistake.
local WITHHELD = " io os debug package dofile loadfile collectgarbage warn arg jit bit bit32 "
  .. "unpack loadstring setfenv getfenv module "

local MAX_PRINT = 4096

local globals = schema.join(_G)

globals.luamino = {
  cell = styles.value,
  style = styles.of,
  polyominoes = function(size)
    return require("engine.pieces.polyominoes")(size)
  end,
  fumen = function(text)
    return require("engine.load.fumen")(text)
  end,
  shader = function(source)
    return require("engine.canvas.effects").new_shader(source)
  end,
  bitboard = core.bitboard,
  hash = core.hash,
}

function globals.print(...)
  local parts = table.pack(...)
  for i = 1, parts.n do
    parts[i] = tostring(parts[i])
  end
  host.ask("print", table.concat(parts, "\t"):sub(1, MAX_PRINT))
end

setmetatable(globals, {
  __index = function(_, name)
    name = tostring(name)
    if WITHHELD:find(" " .. name .. " ", 1, true) then return nil end
    error(("'%s' is not defined%s"):format(name, spelling.hint(name, schema.names(globals))), 2)
  end,
})

--- What every script can read besides `require`, `asset` and `_G`. An unknown name is an error.
environment.globals = globals

local STRICT = {
  __index = globals,
  __newindex = function(_, name)
    error(("'%s' would be a global; declare it with `local`"):format(name), 2)
  end,
}

---@type fun(): luamino.Random
local function stream()
  error("math.random cannot be used while a script loads; call it from a hook such as on_start", 3)
end

--- Says where `math.random` is to draw from.
---@param get fun(): luamino.Random
function environment.set_random(get)
  stream = get
end

rawset(math, "random", function(low, high)
  local random = stream()
  if low == nil then return random:number() end
  if high == nil and low == 0 then return random:integer(math.mininteger, math.maxinteger) end
  if high == nil then
    low, high = 1, low
  end
  local from, to = math.tointeger(low), math.tointeger(high)
  if not (from and to) then error("bad argument to 'random' (whole number expected)", 2) end
  if from > to then error("bad argument to 'random' (interval is empty)", 2) end
  return random:integer(from, to)
end)

-- The game's seed decides, so this does nothing.
rawset(math, "randomseed", function() end)

--- Asks the host to find a file of a script's mod, and blames the script if it cannot.
---@param question "module"|"asset"
---@param name any
---@param script string
---@return string
local function find(question, name, script)
  if type(name) ~= "string" or #name > 200 then
    error(("expected the %s's name"):format(question), 0)
  end
  local found, cause = host.ask(question, name, script)
  return found or error(cause, 0)
end

local RUNNING = {}

--- The name by which a script would be required from the root of its mod.
---@param script string
---@return string
local function module_name(script)
  return (script:gsub("^[^/]*/", ""):gsub("%.lua$", ""):gsub("/init$", ""):gsub("/", "."))
end

--- Makes a function that runs scripts by name and returns their results. It runs each only once;
--- another such function runs them again, with locals of their own.
---@return fun(script: string): any
function environment.runner()
  local results, stand_ins = {}, nil

  ---@param script string
  ---@param required_as string?
  ---@return any
  local function run(script, required_as)
    if results[script] == RUNNING then error(("%s requires itself"):format(script), 0) end
    if results[script] ~= nil then return results[script] end
    local own = {
      require = function(name)
        if name == built_in.COMPAT then
          stand_ins = stand_ins or require("engine.load.stand_ins")(globals.print)
          return stand_ins
        end
        local library = built_in.LIBRARIES[name] and globals[name] or stand_ins and stand_ins[name]
        if library and not host.ask("module", name, script) then return library end
        return run(find("module", name, script), name)
      end,
      asset = function(name)
        return find("asset", name, script)
      end,
    }
    for name, value in pairs(required_as and stand_ins or {}) do
      own[name] = value
    end
    own._G = own
    local source, problem = host.ask("script", script)
    local chunk
    if source then
      chunk, problem = load(source, "@" .. script, "t", own)
    end
    if not chunk then error({ unloadable = problem, script = script }) end
    setmetatable(own, STRICT)
    results[script] = RUNNING
    local _ <close> = setmetatable({}, {
      __close = function()
        if results[script] == RUNNING then results[script] = nil end
      end,
    })
    local result = chunk(required_as or module_name(script))
    results[script] = result == nil or result
    return results[script]
  end

  return run
end

return environment
