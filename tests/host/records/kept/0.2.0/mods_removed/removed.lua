return { kind = "mode" }
