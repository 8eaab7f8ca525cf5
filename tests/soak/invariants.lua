--- What holds for every view of a game.
local invariants = {}

local function check_stack(view)
  assert(view.width >= 4 and view.width <= 64 and #view.rows <= 128, "the board's size is wrong")
  for _, row in ipairs(view.rows) do
    assert(#row == view.width, "a row is not as wide as the board")
    for x = 1, #row do
      assert(row[x] == 0 or view.styles[row[x]], "a cell has no style")
    end
  end
end

--- Whether the piece would be on the stack or through the floor, `down` rows lower.
local function collides(view, down)
  for _, cell in ipairs(view.piece.cells) do
    local y = cell[2] - down
    if y < 0 or view.rows[y + 1] and view.rows[y + 1][cell[1] + 1] ~= 0 then return true end
  end
  return false
end

--- Whether the piece would be on one of its partners', `down` rows lower.
local function meets(view, down, partners)
  for _, partner in ipairs(partners or {}) do
    for _, other in ipairs(partner.piece and partner.piece.cells or {}) do
      for _, cell in ipairs(view.piece.cells) do
        if cell[1] == other[1] and cell[2] - down == other[2] then return true end
      end
    end
  end
  return false
end

local function check_piece(view, may_overlap, partners)
  local piece = view.piece
  for _, cell in ipairs(piece.cells) do
    assert(cell[1] >= 0 and cell[1] < view.width and cell[2] >= 0, "the piece is off the board")
    assert(view.styles[cell[3]], "the piece has no style")
  end
  if collides(view, 0) then return assert(may_overlap, "the piece overlaps the stack") end
  if not piece.ghost then return end
  assert(not collides(view, piece.ghost), "the ghost overlaps the stack")
  local below = piece.ghost + 1
  assert(collides(view, below) or meets(view, below, partners), "the ghost floats")
end

local function check_board(view, may_overlap, partners)
  check_stack(view)
  if view.piece and view.status == "playing" then check_piece(view, may_overlap, partners) end
  assert(view.score >= 0 and view.lines >= 0 and view.combo >= -1, "a counter is below its least")
end

--- `before` is an earlier view of the same game, if there is one. `may_overlap` is for the modes
--- that let a piece enter on the stack. `wells` is as in a match's info.
function invariants.check(view, before, may_overlap, wells)
  if view.match then
    for number, player in ipairs(view.match.players) do
      -- Player 1's view has the match's status, which hides a lost round.
      local has_lost = not player.view and (player.outcome or view.reason)
      local partners = {}
      for index, other in ipairs(wells and view.match.players or {}) do
        if index ~= number and wells[index] == wells[number] then
          table.insert(partners, other.view or view)
        end
      end
      check_board(player.view or view, may_overlap or has_lost, partners)
      assert(player.ready >= 0 and player.ready <= player.incoming, "more rows are ready than wait")
    end
    return
  end
  check_board(view, may_overlap)
  for _, name in ipairs(before and { "now", "pieces", "presses", "lines", "attack" } or {}) do
    if view[name] < before[name] then error(name .. " went down") end
  end
end

return invariants
