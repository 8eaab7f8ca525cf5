local Game = require("support.game")
local core = require("luamino.core")
local files = require("luamino.files")
local t = require("support.test")

local annotations = dofile(t.root .. "/tools/annotations.lua")
local types = annotations.read()

t.test("the reference is up to date", function()
  local path = t.folder .. "/reference.md"
  dofile(t.root .. "/tools/reference.lua")({ path })
  local stale = "docs/reference/reference.md is stale; run build/tests/run-lua tools/reference.lua"
  assert(t.read(path) == t.read(t.root .. "/docs/reference/reference.md"), stale)
end)

--- The fields and methods of a class, inherited ones included, by name.
local function members_of(class, members)
  members = members or {}
  for _, parent in ipairs(class.parents) do
    members_of(types[parent], members)
  end
  for _, list in ipairs({ class.fields, class.methods }) do
    for _, member in ipairs(list) do
      members[member.name] = member
    end
  end
  return members
end

local function missing(names, from)
  local list = {}
  for name in pairs(names) do
    if from[name] == nil then list[#list + 1] = name end
  end
  table.sort(list)
  return list
end

--- The engine's loader, outside a rules state, with a `schema.record` that tells its fields when it
--- is given the table `probe`.
local function spy_on_schemas()
  local modules = { ["luamino.host"] = {}, ["engine.load.environment"] = {} }
  local globals = setmetatable({}, { __index = _G })
  function globals.require(name)
    if name:find("^engine%.") and not modules[name] then
      modules[name] = assert(loadfile(package.searchpath(name, package.path), "t", globals))()
    end
    return modules[name] or require(name)
  end
  local schema, spy =
    globals.require("engine.util.schema"), { probe = {}, require = globals.require }
  local record = schema.record
  function schema.record(fields)
    return function(value, place)
      if value == spy.probe then spy.fields = fields end
      return record(fields)(value, place)
    end
  end
  function spy.fields_at(kind, written)
    local Loader, Location =
      globals.require("engine.load.loader"), globals.require("engine.util.location")
    spy.fields = nil
    pcall(Loader.define, setmetatable({ loaded = {} }, Loader), written, kind, Location.root())
    return spy.fields
  end
  return spy
end

--- The class of the records that a field holds, and a function that puts one where it belongs.
local function nested_class(field)
  if field.type:find("fun%(") or field.type:find("string|") then return nil end
  local name = field.type:match("^table<string, (luamino%.%w+)")
    or field.type:match("^luamino%.%w+")
  if not name or types[name].type then return nil end
  return types[name],
    function(value)
      if field.type:find("^table<") then value = { some = value } end
      return { [field.name] = field.type:find("%[%]") and { value } or value }
    end
end

local function compare(spy, kind, class, wrap, common)
  local checked, annotated = spy.fields_at(kind, wrap(spy.probe)), members_of(class)
  assert(checked, "the engine has no record for " .. class.name)
  t.equal(missing(annotated, checked), {}, class.name .. " has fields that the engine refuses")
  local all = members_of(class, common)
  t.equal(missing(checked, all), {}, "the engine takes fields that " .. class.name .. " lacks")
  for _, field in pairs(all) do
    local inner, put = nested_class(field)
    if inner then
      compare(spy, kind, inner, function(value)
        return wrap(put(value))
      end)
    end
  end
end

for _, file in ipairs(files.list(t.root .. "/scripts/engine/load/kinds")) do
  local kind = file:match("^%l+")
  t.test("the annotations of a " .. kind .. " are the engine's schema", function()
    local class = assert(annotations.kinds(types)[kind], "it has no annotations")
    compare(spy_on_schemas(), kind, class, function(value)
      return value
    end, members_of(types["luamino.Definition"]))
  end)
end

t.test("the annotated steps are the engine's, and are marked as steps", function()
  local spy, named, marked = spy_on_schemas(), {}, {}
  for name in types["luamino.StepName"].type:gmatch("%l+") do
    named[name] = true
  end
  for _, method in ipairs(types["luamino.Game"].methods) do
    marked[method.name] = method.text:find("^Step: ") and true
  end
  t.equal(missing(named, {}), missing(spy.fields_at("mode", { steps = spy.probe }), {}))
  t.equal(marked, named)
end)

--- Asserts that an object has all that its class requires, and nothing that its class lacks.
local function conforms(name, present)
  local annotated, required = members_of(types["luamino." .. name]), {}
  for key, member in pairs(annotated) do
    required[key] = not member.optional or nil
  end
  t.equal(missing(present, annotated), {}, name .. " has members with no annotation")
  t.equal(missing(required, present), {}, name .. " lacks members that are annotated")
end

t.test("what hooks are given is as annotated", function()
  local game = Game.new({
    before = [[
      local function tell(class, ...)
        for _, object in ipairs({ ... }) do
          for key in pairs(object) do print(class, key) end
        end
      end]],
    body = [[
      on_turn = function(game, turn)
        tell("TurnMade", turn)
        tell("Piece", game.piece)
        tell("PieceType", game.piece.type)
        tell("LiveSettings", game.settings)
        tell("Game", game, { time = game.time, frame = game.frame })
        tell("Library", luamino)
      end,
      on_lock = function(_, lock) tell("Lock", lock) end,
      on_clear = function(_, clear) tell("Clear", clear) end,
      on_draw = function(_, canvas) tell("Canvas", getmetatable(canvas)) end]],
    board = { "####..####" },
    queue = "O",
  })
  game:tap("cw hard").session:view()
  local body =
    [[cursor = {}, on_start = function(game) print("Game", game.cursor and "cursor") end]]
  table.insert(game.printed, Game.new({ body = body }).printed[1])
  local seen = {}
  for _, line in ipairs(game.printed) do
    local class, key = line:match("(.*)\t(.*)")
    seen[class] = seen[class] or {}
    seen[class][key] = not key:find("^__") or nil
  end
  for name in pairs(spy_on_schemas().require("engine.game.methods")) do
    seen.Game[name] = true
  end
  for class in
    ("Game Piece PieceType LiveSettings TurnMade Lock Clear Canvas Library"):gmatch("%S+")
  do
    conforms(class, seen[class])
  end
end)

t.test("the core's objects have the methods that are annotated", function()
  conforms("core", core)
  for class, object in pairs({
    Board = core.board(4, 4),
    Shape = core.shape_from_table({ { { 0, 0 } } }),
    Random = core.random(1, ""),
    AutoRepeat = core.auto_repeat(),
    Gravity = core.gravity(),
    LockTimer = core.lock_timer(),
    Clock = core.clock(60, 0, 0),
    Bitboard = core.bitboard(4, 4),
  }) do
    conforms(class, debug.getmetatable(object).__index)
  end
end)
