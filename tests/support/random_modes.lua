--- Writes random modes that replace steps, and read and change all that they are handed. Whatever
--- such a mode can notice goes into its score, and so into the game's hash.
local random_modes = {}

local PRELUDE = [[
local sum, shared = 0, { kept = {} }
local function mix(text) sum = luamino.hash(sum .. " " .. text) & 0xffffffff end

local function read(value, depth)
  mix(tostring(value))
  if type(value) ~= "table" or depth == 0 then return end
  pcall(function()
    for key, item in pairs(value) do
      if key ~= "internal" then mix(tostring(key)) read(item, depth - 1) end
    end
  end)
end

--- Moves a table's fields behind metamethods, which notice every use.
local function spy_on(value)
  if getmetatable(value) then return end
  local hidden = {}
  for _, key in ipairs({ "name", "x", "shape", "lines", "spin" }) do
    hidden[key], value[key] = value[key], nil
  end
  setmetatable(value, {
    __index = function(_, key) mix(tostring(key)) return hidden[key] end,
    __newindex = hidden,
    __pairs = function() mix("pairs") return next, hidden end,
    __tostring = function() mix("tostring") return "spy" end,
  })
end

local function each_table(action, ...)
  for i = 1, select("#", ...) do
    local value = select(i, ...)
    if type(value) == "table" and not value[1] then action(value) end
  end
end
]]

--- Each is a statement that has `game` and `...`.
local TOUCHES = {
  "read({ ... }, 2)",
  "read(game, 1)",
  "each_table(function(value) shared.kept[#shared.kept % 3 + 1] = value end, ...)",
  "read(shared.kept, 2)",
  "each_table(function(value) value.time, value.mine = sum, math.random(9) end, ...)",
  "each_table(function(value) value.itself, value.game = value, game end, ...)",
  "each_table(function(value) value[game.board] = true end, ...)",
  "each_table(spy_on, ...)",
  "if game.piece then spy_on(game.piece) end",
  "if game.queue[2] then spy_on(game.queue[2]) end",
  "if game.piece then game.piece.values[1] = luamino.cell({ color = 'red', mark = 'm' .. sum % 4 }) end",
  "mix(tostring({}))",
  [[if game.pieces > 3 then
    for _, name in pairs({ [{}] = 'new', [game.settings.spawn] = 'spawn' }) do mix(name) end
  end]],
  "shared.loop = shared game:emit('mine', { shared = shared, game = game, [game] = 1 })",
  "game:say({}) print(game, ...)",
  "game:after(sum % 5, function() mix(game.time) end)",
  "if sum % 16 == 0 then game:add_garbage(1) end",
  "if game.piece then mix(#game:mover():placements(luamino.bitboard(game.board))) end",
  "game:set('gravity', sum % 3 / 4)",
  "if sum % 16 == 0 then game:set('rotation', sum % 32 == 0 and 'srs' or SPYING_ROTATION) end",
}

-- stylua: ignore
local STEPS = {
  "deal", "spawn", "prepare", "press", "release", "shift", "turn", "fall", "hold", "lock", "spin",
  "resolve", "clear", "award", "finish",
}
-- stylua: ignore
local HOOKS = {
  "on_start", "on_deal", "on_spawn", "on_shift", "on_turn", "on_drop", "on_hold", "on_lock",
  "on_clear", "on_level", "on_press", "on_release", "on_finish",
}

--- The source of a mode. Each draws on only some of the touches, so that none hides another.
function random_modes.mode(random)
  local chosen = { TOUCHES[1] }
  for i = 2, #TOUCHES do
    if random:integer(1, 3) == 1 then table.insert(chosen, TOUCHES[i]) end
  end
  local function touches()
    local first, second = chosen[random:integer(1, #chosen)], chosen[random:integer(1, #chosen)]
    return ("\n%s\n%s\ngame.score = sum\n"):format(first, second)
  end
  local lines = {
    PRELUDE,
    "local SPYING_ROTATION = { extends = 'srs', allow_kick = function() mix('kick') return true end }",
    "local mode = { kind = 'mode', board = { width = 4, height = 40 }, levels = { lines = 2 }, steps = {} }",
    ("mode.timing = { clear = %d, entry = %d }"):format(random:integer(0, 2), random:integer(0, 1)),
  }
  for _, name in ipairs(STEPS) do
    if random:integer(1, 2) == 1 then
      local step =
        "function mode.steps.%s(game, inherited, ...)%slocal result = inherited(game, ...)%sreturn result end"
      table.insert(lines, step:format(name, touches(), touches()))
    end
  end
  for _, name in ipairs(HOOKS) do
    table.insert(lines, ("function mode.%s(game, ...)%send"):format(name, touches()))
  end
  if random:integer(1, 3) == 1 then
    table.insert(lines, ("function mode.on_draw(game, ...)%sgame:fall(1) end"):format(touches()))
    table.insert(
      lines,
      ("mode.fields = { mine = { value = function(game, ...)%sreturn 1 end } }"):format(touches())
    )
  end
  return table.concat(lines, "\n") .. "\nreturn mode"
end

return random_modes
