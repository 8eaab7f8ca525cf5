local Game = require("support.game")
local keymap = require("host.settings.keymap")
local support = require("rules.support")
local t = require("support.test")

t.test("each mode turns by its own system", function()
  for mode, want in pairs({
    textbook_matrix = { "....#.....", "....##....", "....#....." },
    textbook_pivot = { "....#.....", "...##.....", "....#....." },
    textbook_console = { "....#.....", "....##....", "....#....." },
  }) do
    t.equal(Game.new({ mode = mode, queue = "T" }):play("soft soft cw hard"):board(), want, mode)
  end
end)

t.test("a row is worth 100", function()
  local game = Game.new({ mode = "textbook_pivot", queue = "O", board = { "####..####" } })
  t.equal(game:play("hard"):state().score, 100)
end)

t.test("table: state and colour have nothing to do with the shape", function()
  local game, states, colors = Game.new({ mode = "textbook_table", queue = "T" }), {}, {}
  for seed = 1, 60 do
    game.session:restart(seed)
    local view = game:to(1).session:view()
    states[view.piece.state], colors[view.styles[view.piece.cells[1][3]].color] = true, true
  end
  t.equal(states, { [0] = true, true, true, true })
  for _, color in ipairs({ "red", "orange", "yellow", "green", "cyan", "blue", "purple" }) do
    assert(colors[color], color)
  end
end)

t.test("console: a piece locks in the frame that it lands, and cannot slide", function()
  local states = support.trace(Game.new({ mode = "textbook_console", queue = "O" }), 545)
  t.equal({ support.bottom(states[539]), states[540].pieces }, { 1, 1 })
  local game = Game.new({ mode = "textbook_console", queue = "O" }):send("1 +sonic 1 +left"):to(2)
  t.equal(game:board(), { "....##....", "....##...." })
end)

t.test("the keys of console and bag", function()
  local defaults = { get = function() end }
  local keys =
    keymap.new(Game.new({ mode = "textbook_console" }).session.info.actions, defaults).keys
  t.equal({ keys.cw, keys.ccw, keys.flip, keys.hold }, { { "space" } })
  keys = keymap.new(Game.new({ mode = "textbook_bag" }).session.info.actions, defaults).keys
  t.equal({ keys.hard, keys.ccw, keys.cw, keys.hold }, { { "up" }, { "z" }, { "x" }, { "c" } })
end)

t.test("bag: the next seven are known, and the opener empties the board", function()
  local game = Game.new({
    mode = "textbook_bag",
    queue = "OJI",
    board = { "JJJI....SS", "OOJI...SST", "OOLI..ZZTT", "LLLI...ZZT" },
  })
  t.equal(game:play("hard"):state().lines, 1)
  t.equal(game:play("cw cw right hard"):state().lines, 3)
  t.equal({ game:play("right hard"):board(), #game:state().next }, { {}, 7 })
  local next_piece = game:state().next[1]
  t.equal(game:play("hold"):state().piece.name, next_piece)
end)

t.test("bag: the queue is refilled a bag at a time", function()
  local game =
    support.variant("textbook_bag", "on_spawn = function(game) print(#game.queue) end", {})
  t.equal(table.concat(game:play(("hard "):rep(7)).printed, " "), "13 12 11 10 9 8 7 13")
end)
