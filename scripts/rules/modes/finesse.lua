-- Each piece has a target. A miss, or a press too many, brings the same piece back with the
-- shortest inputs written over the board.
local MOVES = { "cw", "ccw", "left", "right", "far_left", "far_right" }
local MOVES_WITH_FLIP = { "flip", table.unpack(MOVES) }
local COUNTED = { left = true, right = true, cw = true, ccw = true, flip = true }
local WORDS = {
  left = "Tap left",
  right = "Tap right",
  far_left = "Hold left",
  far_right = "Hold right",
  cw = "Turn right",
  ccw = "Turn left",
  flip = "Half turn",
}

---@type { placement: luamino.Placement, cells: luamino.Point[], moves: luamino.Move[] }?
local target
local presses, faults, done, is_retry = 0, 0, 0, false

---@param game luamino.Game
local function choose_target(game)
  local mover, bitboard = game:mover(), luamino.bitboard(game.board)
  local how = { start = game.piece, moves = game.options.flip and MOVES_WITH_FLIP or MOVES }
  local placements = mover:placements(bitboard, how)
  if not placements[1] then return nil end
  local state, x, y = mover:unpack(placements[math.random(#placements)])
  local placement = mover:pack(state, x, y)
  local moves = mover:inputs(bitboard, placement, how)
  return { placement = placement, cells = mover:cells(placement), moves = moves }
end

---@type luamino.Mode
return {
  kind = "mode",
  title = "Finesse",
  description = "Put each piece on its target with the fewest presses.",
  group = "Practice",
  order = 2,

  gravity = 0,
  hold = false,
  previews = 0,
  scoring = "none",
  rank = "time",
  ranks = {
    150,
    90,
    55,
    35,
    22,
    ["targets=20"] = { 60, 36, 22, 14, 9 },
    ["targets=100"] = { 300, 180, 110, 70, 44 },
  },
  timing = { lock = math.huge },
  options = {
    targets = { title = "Targets", default = 50, choices = { 20, 50, 100 }, order = 1 },
    flip = { title = "Half turns", default = false, order = 2 },
  },
  fields = {
    score = false,
    level = false,
    lines = false,
    targets = {
      title = "Targets",
      order = 5,
      value = function()
        return done
      end,
      max = function(game)
        return game.options.targets
      end,
    },
    faults = {
      title = "Faults",
      order = 6,
      value = function()
        return faults
      end,
    },
  },

  on_spawn = function(game)
    presses, target = 0, target or choose_target(game)
  end,

  on_press = function(_, action)
    if COUNTED[action] then presses = presses + 1 end
  end,

  on_lock = function(game, lock)
    local piece = lock.piece
    for _, cell in ipairs(game:cells(piece)) do
      game.board:set(cell[1], cell[2], 0)
    end
    if not target then return end
    local hit = game:mover(piece.name):pack(piece.state, piece.x, piece.y) == target.placement
    is_retry = not hit or presses > #target.moves
    if is_retry then
      faults = faults + (hit and presses - #target.moves or 1)
      game:say(hit and "Too many presses" or "Missed")
      table.insert(game.queue, 1, game:new_piece(piece.name))
    else
      target, done = nil, done + 1
      if done == game.options.targets then game:finish("won") end
    end
  end,

  on_draw = function(game, canvas)
    if not target then return end
    for _, cell in ipairs(target.cells) do
      canvas:rect(cell[1] + 0.25, cell[2] + 0.25, 0.5, 0.5, "green")
    end
    if not is_retry then return end
    local size = game.settings.board
    for i = 1, #target.moves + 1 do
      local words = WORDS[target.moves[i]] or "Hard drop"
      canvas:text(words, size.width / 2, size.height * 0.7 - 1.3 * i, 0.8, "gray", "center")
    end
  end,

  translations = {
    ja = {
      ["Finesse"] = "最適化",
      ["Put each piece on its target with the fewest presses."] = "最少の操作でピースを目標の位置に置こう。",
      ["Targets"] = "目標",
      ["Half turns"] = "180度回転",
      ["Faults"] = "ミス",
      ["Too many presses"] = "操作が多すぎます",
      ["Missed"] = "位置が違います",
      ["Tap left"] = "左を1回",
      ["Tap right"] = "右を1回",
      ["Hold left"] = "左を長押し",
      ["Hold right"] = "右を長押し",
      ["Turn right"] = "右回転",
      ["Turn left"] = "左回転",
      ["Half turn"] = "180度回転",
      ["Hard drop"] = "ハードドロップ",
    },
    zh = {
      ["Finesse"] = "极简操作",
      ["Put each piece on its target with the fewest presses."] = "用最少的按键把方块放到目标位置。",
      ["Targets"] = "目标",
      ["Half turns"] = "180度旋转",
      ["Faults"] = "失误",
      ["Too many presses"] = "按键过多",
      ["Missed"] = "位置不对",
      ["Tap left"] = "点按左",
      ["Tap right"] = "点按右",
      ["Hold left"] = "长按左",
      ["Hold right"] = "长按右",
      ["Turn right"] = "顺时针旋转",
      ["Turn left"] = "逆时针旋转",
      ["Half turn"] = "180度旋转",
      ["Hard drop"] = "硬降",
    },
    ko = {
      ["Finesse"] = "피네스",
      ["Put each piece on its target with the fewest presses."] = "가장 적은 입력으로 블록을 목표 위치에 놓으세요.",
      ["Targets"] = "목표",
      ["Half turns"] = "180도 회전",
      ["Faults"] = "실수",
      ["Too many presses"] = "입력이 너무 많음",
      ["Missed"] = "위치가 다름",
      ["Tap left"] = "왼쪽 한 번",
      ["Tap right"] = "오른쪽 한 번",
      ["Hold left"] = "왼쪽 길게",
      ["Hold right"] = "오른쪽 길게",
      ["Turn right"] = "오른쪽 회전",
      ["Turn left"] = "왼쪽 회전",
      ["Half turn"] = "180도 회전",
      ["Hard drop"] = "하드 드롭",
    },
  },
}
