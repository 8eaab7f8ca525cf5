local Client = require("host.online.client")
local records = require("host.records")
local rooms = require("support.rooms")
local servers = require("support.server")
local strings = require("ui.text.strings")
local t = require("support.test")

local DUEL = { mode = "zen", match = "versus", rounds = 1 }

local function playing(ui)
  local play = ui.app:find("play")
  return play and play.time > 0 and play
end

--- Two people in a match that has begun.
local function duel(server, setup)
  local ann, owner = rooms.enter(server, "duel", "Ann", setup or DUEL)
  local bo, guest = rooms.enter(server, "duel", "Bo")
  rooms.await({ ann, bo }, "Bo has joined.")
  ann:click("I am ready")
  bo:keys("enter")
  rooms.await({ ann, bo }, function()
    return playing(ann) and playing(bo)
  end)
  return ann, bo, owner, guest
end

local function top_out(loser, ...)
  rooms.await({ loser, ... }, function()
    if loser.app:top().state == "running" then loser:keys("space") end
    return (loser.app:top().dialog or {}).name == "results"
  end)
end

t.test(
  "one press hosts a room, which a pasted short code joins and the host's leaving ends",
  function()
    rooms.allow_hosting()
    local host = rooms.open("menu"):click("Online"):click("Only this machine")
    host:click("Your name"):type("Ann #1"):click("Host a room")
    rooms.await({ host }, "Only this machine can reach this room.")
    t.equal(host.app.settings:get("name"), "Ann 1")
    local invitation = host.app:top().invitation
    assert(host:find(invitation.code) and host:find(invitation.link))
    local guest =
      rooms.open("online"):click("Link or code"):type(" " .. invitation.code):keys("enter")
    rooms.await({ guest, host }, "PLAYERS 2/2")
    rooms.await({ host, guest }, "has joined")
    t.contains(host:keys("escape"):text(), "the room closes for everyone")
    host:keys("down enter")
    t.equal(host.app:top().name, "online")
    rooms.await({ guest }, "The server has stopped")
  end
)

t.test("a match is played from each seat, cannot be paused or restarted, and is kept", function()
  local ann, bo, owner = duel(servers.start())
  local play, session = bo.app:top(), bo.app:top().session
  t.equal({ ann.app:top().game.seat, play.game.seat }, { 1, 2 })
  t.contains(bo:text(), "Ann", "Bo · You", "Esc Menu")
  assert(not bo:find("Restart"))
  bo:keys("space r ctrl+z escape")
  t.equal(bo.app:top().name, "online.match_menu")
  local time = play.time
  bo:type("hello"):keys("space enter")
  rooms.await({ ann, bo }, "hello")
  t.equal({ play.time > time, play.session == session, play.view.pieces }, { true, true, 1 })
  bo:keys("escape")
  top_out(bo, ann)
  t.contains(bo:text(), "Ann wins")
  rooms.await({ ann, bo }, "You win")
  t.equal(#records.games({ count = 9 }), 2)
  t.contains(bo:text(), require("ui.text.format").time(records.games({ count = 1 })[1].seconds))
  t.equal(owner:me().score, 1)
  ann:click("Rematch")
  t.contains(ann:text(), "Ann has won the match.")
  bo:click("Rematch")
  rooms.await({ ann, bo }, function()
    return bo.app:top().name == "play" and bo.app:top().session ~= session
  end)
  t.equal(#bo.app.stack, 2)
end)

t.test("a spectator changes sides, and a match that they turn from is still kept", function()
  local server = servers.start()
  local ann, bo = duel(server)
  local cy, client = rooms.enter(server, "duel", "Cy")
  local play = rooms.await({ cy, ann, bo }, function()
    return playing(cy)
  end)
  cy:keys("right")
  t.equal(play.view.match.seat, 2)
  cy:keys("escape"):click("Back to the room")
  t.contains(cy:text(), "Watch the match", "SPECTATORS 1")
  bo:keys("escape"):click("Leave the room")
  t.contains(bo:text(), "You will lose this match.")
  bo:keys("down enter")
  rooms.await({ cy, ann }, "Ann has won the match.")
  t.equal({ client.match.is_over, client.match.problem }, { true })
end)

t.test("a lost connection shows over the match until it is back, and a stop ends it", function()
  local server = servers.start()
  local ann, bo, _, guest = duel(server)
  servers.signal(server.id, "STOP")
  t.defer(function()
    os.execute(("kill -CONT %d 2>/dev/null"):format(server.id))
  end)
  rooms.await({ bo, ann }, "Reconnecting…")
  servers.signal(server.id, "CONT")
  rooms.await({ bo, ann }, function()
    return guest.state == "connected" and not bo:find("Reconnecting…")
  end)
  t.equal(bo.app:top().name, "play")
  servers.signal(server.id, "TERM")
  rooms.await({ bo, ann }, "The server has stopped")
  t.equal(#bo.app.stack, 1)
end)

t.test("the owner chooses rules, adds a bot, sets a handicap and removes a guest", function()
  local server = servers.start()
  local ann, owner = rooms.enter(server, "den", "Ann", { mode = "sprint", match = "race" })
  local bo, guest = rooms.enter(server, "den", "Bo")
  local function await(test)
    rooms.await({ ann, bo }, test)
  end
  assert(not bo:find("Change the rules"))
  ann:click("Change the rules"):keys("down down down right down down right")
  local options = ann.app:top().chosen.options
  assert(next(options))
  ann:click("Use these rules")
  await(function()
    return guest.room.rules.rounds == 2
  end)
  t.equal(guest.rules.setup.options, options)
  t.contains(bo:frame():text(), "Race, first to 2", "10 × 20")
  ann:click("Add a bot"):keys("enter")
  await("PLAYERS 3/3")
  ann:click("Bo"):keys("left left down right escape")
  await("Attack 80% · +1 row")
  t.equal(guest:me().handicap, { attack = 80, rows = 1 })
  ann:click("Bo"):click("Remove from the room")
  rooms.await({ bo, ann }, "The owner has removed you")
  await("Bo has left.")
  t.equal(#owner.room.members, 2)
end)

t.test("a server's list has only public rooms, and a missing room can be made", function()
  local server = servers.start()
  local ann = rooms.enter(server, "open", "Ann", DUEL)
  rooms.enter(server, "hidden", "Cy", DUEL)
  ann:click("Public room")
  rooms.await({ ann }, function()
    return ann.app:top().visit.client.room.is_listed
  end)
  local bo =
    rooms.open("online"):click("Its address"):type("127.0.0.1:" .. server.port):keys("enter")
  t.equal(bo.app:top().list:focused().label, "Server")
  rooms.await({ bo }, "1/2")
  t.equal(#bo.app:top().rooms.rows, 1)
  bo:keys("tab enter")
  rooms.await({ bo, ann }, "PLAYERS 2/2")
  bo:keys("escape"):click("Link or code"):type("gone"):keys("enter")
  rooms.await({ bo }, "No such room")
  bo:keys("enter")
  rooms.await({ bo }, "PLAYERS 1/2")
  t.equal(bo.app:top().visit.client.code, "gone")
  t.contains(bo:text(), "Only this machine can reach this room.")
end)

t.test("a server of another version, and one that has gone, are told apart", function()
  local server, protocol = servers.start(), require("host.online.protocol")
  local place, version = { server = server.url, code = "duel" }, protocol.VERSION
  t.defer(function()
    protocol.VERSION = version
  end)
  protocol.VERSION = version + 1
  local ui = rooms.open("online.room", { place = place })
  rooms.await({ ui }, "Another version")
  t.contains(ui:text(), "its host must update")
  server:stop()
  ui.app:replace("online.room", { place = place })
  rooms.await({ ui }, "Cannot reach the server")
  assert(ui:find("Try again"))
end)

t.test(
  "names and chat stay text, and inside their panels, at any size and in any language",
  function()
    local server = servers.start()
    local ann = rooms.enter(server, "duel", "Ann", DUEL)
    local other <close> = Client.new({
      dial = require("host.online.dial")(server.url .. "/duel"),
      name = "\u{202e}%s{name}\27[2J" .. ("W"):rep(40),
    })
    local has_spoken
    rooms.await({ ann }, function()
      other:update(ann.now)
      has_spoken = has_spoken or other:say("a\nb\u{202e}\0" .. ("W"):rep(400))
      return #ann.app:top().chat.lines == 2
    end)
    t.contains(ann:text(), "%s{name}")
    for language in pairs(strings.names) do
      ann.app:set("language", language)
      ann:frame().app:top().lobby:refresh()
      for _, size in ipairs({ { 1280, 720 }, { 640, 480 }, { 640, 1200 } }) do
        ann.overflows = {}
        for _, item in ipairs(ann:resize(size[1], size[2]).texts) do
          assert(not item.text:find("%c") and not item.text:find("\u{202e}"), item.text)
          assert(item.x >= 0 and item.x + item.w <= ann.app.width - 10, item.text)
        end
        for _, text in ipairs(ann.overflows) do
          assert(text:find("WWW"), text)
        end
      end
    end
  end
)

t.test("a gamepad reaches the chat, and says a phrase", function()
  local ann, client = rooms.enter(servers.start(), "duel", "Ann", DUEL)
  for _, button in ipairs({ "left_bumper", "a", "dpad_down", "a" }) do
    ann:send({ type = "pad_button", button = button, down = true })
    ann:send({ type = "pad_button", button = button, down = false }):frame()
  end
  rooms.await({ ann }, function()
    return client.chat[1]
  end)
  t.equal(client.chat[1].text, "Good luck!")
end)

t.test("a room shows the others' pings under their names", function()
  local server = servers.start()
  local ann = rooms.enter(server, "duel", "Ann", DUEL)
  local bo = rooms.enter(server, "duel", "Bo")
  rooms.await({ bo, ann }, function()
    return bo:text():find("Owner · %d+ ms")
  end)
end)
