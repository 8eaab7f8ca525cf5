--- Sound calls of the functions of Lua's library that a rules state has in a form of its own.
local function map(c)
  local made = { 3, 1, 2, a = {}, [true] = 1, [false] = 2, [0.5] = 3 }
  for _ = 1, c:between(0, 40) do
    local key = c:any()
    if key ~= nil and key == key then made[key] = #made end
  end
  return made
end

local function kept_map(c)
  return c:byte() < 200 and c:the("Map") or c:keep(map(c), "Map")
end

local function numbers(c)
  local list = {}
  for i = 1, c:between(0, 20) do
    list[i] = c:between(0, 9)
  end
  return list
end

local function real(c)
  return c:flag() and c:number() or ("<d"):unpack(c.bytes:sub(c.at + 1) .. ("\0"):rep(8))
end

local function reals(c)
  return real(c), c:flag() and real(c) or nil
end

local function any(c)
  return c:any(), c:any()
end

local function callbacks(c)
  return c:callback(), c:callback()
end

local function greater(a, b)
  return a > b
end

local function closing(c)
  return function()
    local _ <close> = setmetatable({}, { __close = c:callback() })
    coroutine.yield(c:callback()())
  end
end

local METHODS = { "__gc", "__mode", "__tostring", "__name", "__pairs", "__index", "__len", "__lt" }

-- stylua: ignore
local calls = {
  { "_G", "next", kept_map, function(c) return kept_map(c), c:any() end },
  { "_G", "pairs", kept_map },
  { "_G", "tostring tonumber type rawlen", any },
  { "_G", "pcall xpcall", callbacks },
  { "_G", "load", { "return 1", "=a", "t" }, { "\27Lua", "a", "b" }, callbacks },
  { "_G", "setmetatable", function(c) return map(c), { [c:pick(METHODS)] = c:callback() } end },
  { "own", "walk", function(c) return kept_map(c), c end },
  { "own", "scan", kept_map },
  { "own", "variables", function(c)
    return load("local a, b = 1, {} return function() return a, b, c end", "@a")(), c:flag() and map(c)
  end },
  { "own", "power", function(c) return real(c), real(c) end },
  { "math", "sin cos tan asin acos atan exp log sqrt fmod", reals },
  { "string", "format", function(c) return c:pick({ "%s", "%p", "%a", "%5.2f%%", "%q", "%-9p" }), any(c) end },
  { "string", "format", function(c) return "%s", setmetatable({}, { __tostring = c:callback() }) end },
  { "string", "pack", { "<jTi4", 1, 2, 3 }, function(c) return "fd", reals(c) end },
  { "table", "sort", numbers, function(c) return numbers(c), c:flag() and greater or c:callback() end },
  { "coroutine", "create wrap", closing },
  { "coroutine", "resume close status", function(c) return c:the("thread"), 1 end },
  { "own", "call", function(c) return c:the("function") end },
}

calls.words = "3 0x10 % %p %q %s %99d %a t b __tostring __pairs __close return..."

local own = {}

local function by_next(walked)
  return next, walked
end

--- Walks a table while keys come and go. No key comes twice, or after it has gone.
function own.walk(walked, c)
  local seen, count = {}, 0
  for key, value in (c:flag() and pairs or by_next)(walked) do
    if seen[key] or rawget(walked, key) == nil or value == nil then
      c.problem = "a wrong key is walked"
    end
    seen[key], count = true, count + 1
    local change = c:byte() % 8
    if change == 1 then walked[key] = nil end
    if change == 2 then walked[c:byte()] = 1 end
    if change == 3 then walked[c:byte()] = nil end
    if change == 4 then c:step() end
    if count == 50 then break end
  end
end

--- A table that is scanned often gains an index of its keys.
function own.scan(scanned)
  for i = 1, 20 do
    scanned[-i] = true
    next(scanned)
  end
end

function own.power(base, exponent)
  return base ^ exponent
end

function own.call(action)
  return action()
end

function calls.prepare(c, _, variables)
  for _, name in ipairs({ "_G", "coroutine", "math", "string", "table" }) do
    c.modules[name] = _G[name]
  end
  c.modules.own, own.variables = own, variables
  c:keep(coroutine.create(closing(c)))
  c:keep(c:callback())
end

--- A metatable on one of the caller's own tables would change it, and `load` reads until it has nil.
function calls.guard(name, arguments)
  if name == "_G.setmetatable" and type(arguments[1]) == "table" then
    arguments[1] = { table.unpack(arguments[1], 1, 3) }
  elseif name == "own.walk" and getmetatable(arguments[1]) then
    arguments[1] = nil
  elseif name == "_G.load" and type(arguments[1]) == "function" then
    local read = arguments[1]
    arguments[1] = coroutine.wrap(function()
      coroutine.yield(read())
    end)
  end
end

return calls
