return require("ui.canvas.blocks")
