// Generated from openapi.json by `npm run openapi`.
export interface paths {
    "/healthz": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Check that the process is up */
        get: operations["checkHealth"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/readyz": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Check that the server is ready for requests */
        get: operations["checkReady"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/metrics": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read Prometheus metrics */
        get: operations["getMetrics"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Create a player */
        post: operations["createPlayer"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read the caller's profile */
        get: operations["getMe"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /**
         * Change the caller's name
         * @description With `Turnkeep-As`, renames that sub-player. The name changes in every game.
         */
        patch: operations["updateMe"];
        trace?: never;
    };
    "/v1/me/token": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Get a new token
         * @description The old token stays valid until the new one is first used.
         */
        post: operations["replaceToken"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/games": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the caller's games
         * @description Games in which the caller, or any of its sub-players, holds a seat. Newest first.
         */
        get: operations["listMyGames"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/rulesets": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the rulesets */
        get: operations["listRulesets"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/rulesets/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read a ruleset, with its options and cards */
        get: operations["getRuleset"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/packs/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read a pack, with the text of every card */
        get: operations["getPack"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/rulesets/{id}/pack-schema": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get the JSON Schema of a pack file, for an editor */
        get: operations["getPackSchema"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List games
         * @description Lists public games, newest first. With `ref`, lists the games that the caller or its sub-players created with that `ref`.
         */
        get: operations["listGames"];
        put?: never;
        /**
         * Create a game
         * @description The game starts immediately unless a seat is open. A game with only bots plays itself to the end.
         */
        post: operations["createGame"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a game
         * @description Returns what the caller may see, or without a token what a spectator sees. A past version has no prompt.
         */
        get: operations["getGame"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/events": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List a game's events */
        get: operations["listEvents"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/join": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Take an open seat, or join as a substitute
         * @description The game starts when its last seat fills. If the caller already has a seat, nothing changes.
         */
        post: operations["joinGame"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/leave": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Leave a game
         * @description In the lobby, this frees the seat, or cancels the game if the caller is the host. After the start, a bot takes the seat. The game is abandoned when no human player is left.
         */
        post: operations["leaveGame"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/seats/{seat}/offer": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Get an invite for a substitute
         * @description The seat's holder may call this at any time, and the host after the holder has been inactive for three days. The invite can be used once, and expires when the holder moves.
         */
        post: operations["offerSeat"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/board.txt": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Render the board as text
         * @description At most 40 characters wide. With a seat's token it includes that seat's hidden information.
         */
        get: operations["getTextBoard"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/board.svg": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Render the board as SVG
         * @description The `desc` element holds the alt text. Each place that a legal action can name as its `spot` is covered by a shape with that `data-spot` attribute.
         */
        get: operations["getSvgBoard"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/board.png": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Render the board as PNG
         * @description The same picture as the SVG, for chat services.
         */
        get: operations["getPngBoard"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/board.alt": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get alt text for the board picture
         * @description At most 1,000 characters.
         */
        get: operations["getAltText"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/actions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Make a move
         * @description Send an entry of `legal` as `action`, or typed text as `command`. A command may also be a goal from the plan resource, which plays the whole turn. Bots, plans and standing orders respond within the same request. The response is sent only after the move is committed.
         */
        post: operations["act"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/hint": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get the move that the strong bot would make
         * @description Available in practice games and in games with one human player. It uses only what the caller can see, and does not change the game.
         */
        get: operations["getHint"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/orders": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read the caller's standing orders */
        get: operations["getOrders"];
        /**
         * Set the caller's standing orders
         * @description Orders are hidden from other players. New orders also apply to a prompt that is already open.
         */
        put: operations["setOrders"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/plan": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read the caller's plan, the goals that it can set, and a suggested plan */
        get: operations["getPlan"];
        /**
         * Replace the caller's plan
         * @description The steps are played as soon as the turn reaches the seat, or at once if the game is waiting on it. Other players learn nothing of a plan until it makes a move. If a step is refused, the earlier plan is kept.
         */
        put: operations["setPlan"];
        post?: never;
        /** Drop the caller's plan */
        delete: operations["dropPlan"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/away": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read the caller's holiday */
        get: operations["getAway"];
        /**
         * Start a holiday, or change its end
         * @description Pauses the caller's clocks in every game. The caller can still make moves.
         */
        put: operations["setAway"];
        post?: never;
        /** End a holiday early */
        delete: operations["endAway"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/messages": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Send a chat message
         * @description The message becomes an event that anyone who may watch the game can read. Messages can also be sent in the lobby and after the game ends.
         */
        post: operations["sendMessage"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/recap": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a recap of recent events, formatted for a forum
         * @description Contains only public information, and at most the last 1000 events.
         */
        get: operations["getRecap"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/undo": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Undo the caller's last move
         * @description Rejected if the move used randomness, revealed a hidden card, prompted another seat, or is not the last move in the game. An undo increases `version`, and does not extend the deadline.
         */
        post: operations["undo"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/rewind": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Vote to rewind to an earlier version
         * @description The game rewinds once every human player has voted for the same version, with no move in between. The decks are reshuffled, and the game is marked `practice`.
         */
        post: operations["rewind"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/forks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Fork a game, to practise against bots
         * @description Everything hidden from the caller is dealt again from a new seed. The new log starts at the forked position.
         */
        post: operations["forkGame"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Export the record of a game that has ended
         * @description The record includes the seed and all hidden information. `turnkeep verify FILE` checks it offline.
         */
        get: operations["exportGame"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/imports": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Import an exported record
         * @description The record is verified move by move. The imported game is unlisted, has no players, and can be read or forked. If this server lacks its pack, the pack is also validated and stored.
         */
        post: operations["importGame"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/stream": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Stream a game's events
         * @description Each message is an event as the caller may see it, with its `seq` as the id. Without a cursor, the stream starts at the first event.
         */
        get: operations["streamGame"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/stream": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Stream updates to all games of the caller and its sub-players
         * @description Needs a token or a ticket. Without a cursor, the stream sends only new updates, after a message named `ready` that carries the first id.
         */
        get: operations["streamMyGames"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/tickets": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Get a ticket that opens streams
         * @description For a browser's `EventSource`, which cannot send headers. A ticket is valid for five minutes, and only for streams.
         */
        post: operations["createTicket"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/hooks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the caller's player hooks */
        get: operations["listPlayerHooks"];
        put?: never;
        /**
         * Add a player hook
         * @description It covers every game in which the caller or one of its sub-players has a seat, and their turns.
         */
        post: operations["createPlayerHook"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/hooks/{hookId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Delete a player hook, with its deliveries */
        delete: operations["deletePlayerHook"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/hooks/{hookId}/test": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Send a test message to a player hook */
        post: operations["testPlayerHook"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/hooks/{hookId}/deliveries": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read the delivery log of a player hook */
        get: operations["listPlayerHookDeliveries"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/hooks/{hookId}/deliveries/{deliveryId}/redeliver": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Send a delivery to a player hook again */
        post: operations["redeliverToPlayerHook"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/hooks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the caller's game hooks */
        get: operations["listGameHooks"];
        put?: never;
        /**
         * Add a game hook
         * @description For the game's host and players. It covers every seat's turn, and gets only what a spectator sees.
         */
        post: operations["createGameHook"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/hooks/{hookId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Delete a game hook, with its deliveries */
        delete: operations["deleteGameHook"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/hooks/{hookId}/test": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Send a test message to a game hook */
        post: operations["testGameHook"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/hooks/{hookId}/deliveries": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read the delivery log of a game hook */
        get: operations["listGameHookDeliveries"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/hooks/{hookId}/deliveries/{deliveryId}/redeliver": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Send a delivery to a game hook again */
        post: operations["redeliverToGameHook"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/packs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Validate and store a pack
         * @description The body can also be the pack file itself, sent as `application/yaml`. Packs are immutable, and the same contents always get the same id. `invalid-pack` lists each error in `errors`, with a suggested fix.
         */
        post: operations["createPack"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export interface webhooks {
    notification: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The request sent to a `standard` hook */
        post: operations["receiveNotification"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export interface components {
    schemas: {
        /** Action */
        Action: components["schemas"]["EscapeActivateAction"] | components["schemas"]["EscapeMoveAction"] | components["schemas"]["EscapeStopAction"] | components["schemas"]["EscapeAttackAction"] | components["schemas"]["EscapeShieldAction"] | components["schemas"]["EscapeShoveAction"] | components["schemas"]["EscapeRerollAction"] | components["schemas"]["EscapePlayAction"] | components["schemas"]["EscapeEndAction"] | components["schemas"]["EscapePushAction"] | components["schemas"]["EscapeLayAction"] | components["schemas"]["EscapeBlockAction"] | components["schemas"]["EscapePassAction"] | components["schemas"]["EscapeSwapAction"] | components["schemas"]["EscapeTeleportAction"] | components["schemas"]["EscapeDecoyAction"] | components["schemas"]["EscapeBoostAction"] | components["schemas"]["EscapeOozeMoveAction"] | components["schemas"]["EscapeTakeOozeAction"] | components["schemas"]["DungeonChooseAction"] | components["schemas"]["DungeonTurnAction"] | components["schemas"]["DungeonMoveAction"] | components["schemas"]["DungeonDrawAction"] | components["schemas"]["DungeonBuildAction"] | components["schemas"]["DungeonEquipAction"] | components["schemas"]["DungeonSnackAction"] | components["schemas"]["DungeonUseAction"] | components["schemas"]["DungeonGiveAction"] | components["schemas"]["DungeonAskAction"] | components["schemas"]["DungeonAttackAction"] | components["schemas"]["DungeonEndAction"] | components["schemas"]["DungeonAgreeAction"] | components["schemas"]["DungeonPassAction"] | components["schemas"]["DungeonAbsorbAction"] | components["schemas"]["DungeonHealAction"] | components["schemas"]["DungeonPickCardAction"] | components["schemas"]["DungeonPickCellAction"] | components["schemas"]["DungeonPickSideAction"] | components["schemas"]["DungeonPickSeatAction"];
        /**
         * ActionRequest
         * @description Exactly one of `action` and `command`.
         */
        ActionRequest: {
            action?: components["schemas"]["Action"];
            /** @description A typed command, or a goal to play for the present turn. `;` or a new line chains up to 20 commands. */
            command?: string;
            /** @description The id of the prompt being answered. */
            prompt?: string;
        };
        /**
         * ActionResult
         * @example {
         *       "game": {
         *         "id": "f7Bq2Lx9Ve4Nc8Ry1Wd5Ks",
         *         "ruleset": "escape",
         *         "name": "Friday game",
         *         "status": "active",
         *         "version": 2,
         *         "practice": true,
         *         "imported": false,
         *         "forkOf": null,
         *         "visibility": "unlisted",
         *         "host": {
         *           "id": "q3Zk8mW1xT5bN7cV2hJ9dL",
         *           "name": "Ada"
         *         },
         *         "ref": null,
         *         "options": {
         *           "oozePlayer": false,
         *           "middleTiles": 3,
         *           "turnLimit": 50,
         *           "turnOrder": "alternate"
         *         },
         *         "pack": "0ba9738be94da226aabebf1cfe3d3b2f",
         *         "clock": null,
         *         "deadline": null,
         *         "paused": false,
         *         "seats": [
         *           {
         *             "seat": 0,
         *             "kind": "human",
         *             "name": "Ada",
         *             "playerId": "q3Zk8mW1xT5bN7cV2hJ9dL",
         *             "sharesOwnerWith": []
         *           }
         *         ],
         *         "you": 0,
         *         "waitingOn": [
         *           0
         *         ],
         *         "invite": null,
         *         "seedHash": "96cf46f9e9312ea9ad00f5f9e63b25643f701246357068549a6c2ea3d163bf1e",
         *         "result": null,
         *         "createdAt": "2026-01-02T19:00:00.000Z",
         *         "updatedAt": "2026-01-02T19:00:00.000Z",
         *         "prompt": {
         *           "id": "p2-0",
         *           "text": "Spend the Scavenger's dice: hit, shield, shield",
         *           "blocking": true
         *         },
         *         "legal": [
         *           {
         *             "action": {
         *               "type": "escape.move",
         *               "die": "hit",
         *               "to": "B6"
         *             },
         *             "command": "move B6",
         *             "label": "Move west to B6",
         *             "spot": "B6"
         *           },
         *           {
         *             "action": {
         *               "type": "escape.move",
         *               "die": "hit",
         *               "to": "C5"
         *             },
         *             "command": "move C5",
         *             "label": "Move south to C5",
         *             "spot": "C5"
         *           },
         *           {
         *             "action": {
         *               "type": "escape.move",
         *               "die": "hit",
         *               "to": "B4"
         *             },
         *             "command": "move B4",
         *             "label": "Move east to B4",
         *             "spot": "B4"
         *           },
         *           {
         *             "action": {
         *               "type": "escape.move",
         *               "die": "shields",
         *               "to": "B6"
         *             },
         *             "command": "move B6 shields",
         *             "label": "Move west to B6 for two shield dice",
         *             "spot": "B6"
         *           },
         *           {
         *             "action": {
         *               "type": "escape.move",
         *               "die": "shields",
         *               "to": "C5"
         *             },
         *             "command": "move C5 shields",
         *             "label": "Move south to C5 for two shield dice",
         *             "spot": "C5"
         *           },
         *           {
         *             "action": {
         *               "type": "escape.move",
         *               "die": "shields",
         *               "to": "B4"
         *             },
         *             "command": "move B4 shields",
         *             "label": "Move east to B4 for two shield dice",
         *             "spot": "B4"
         *           },
         *           {
         *             "action": {
         *               "type": "escape.shield"
         *             },
         *             "command": "shield",
         *             "label": "Take a shield token"
         *           },
         *           {
         *             "action": {
         *               "type": "escape.play",
         *               "card": "burst-of-speed",
         *               "boggart": "red-scavenger"
         *             },
         *             "command": "play burst",
         *             "label": "Play Burst of Speed: gain 1 free step"
         *           },
         *           {
         *             "action": {
         *               "type": "escape.end"
         *             },
         *             "command": "end",
         *             "label": "End the round"
         *           }
         *         ],
         *         "canUndo": false,
         *         "view": {
         *           "type": "escape",
         *           "turn": 1,
         *           "turnLimit": 50,
         *           "turnOrder": "alternate",
         *           "order": [
         *             0
         *           ],
         *           "tiles": [
         *             "drain",
         *             "sluice",
         *             "fork"
         *           ],
         *           "tilesToLay": 2,
         *           "rows": [
         *             "#..#######...#",
         *             "......#......#",
         *             ".##...........",
         *             "......#......#",
         *             "#..#######...#"
         *           ],
         *           "rubble": [
         *             {
         *               "square": "B7",
         *               "card": null
         *             },
         *             {
         *               "square": "D9",
         *               "card": null
         *             },
         *             {
         *               "square": "A12",
         *               "card": null
         *             },
         *             {
         *               "square": "E13",
         *               "card": null
         *             }
         *           ],
         *           "goods": [],
         *           "goodsSupply": 17,
         *           "boggarts": [
         *             {
         *               "id": "red-scavenger",
         *               "seat": 0,
         *               "kind": "scavenger",
         *               "status": "running",
         *               "square": "B5",
         *               "health": 2,
         *               "shields": 0,
         *               "goods": 1,
         *               "hasGone": true,
         *               "stuck": false,
         *               "slowed": false,
         *               "slowedNext": false
         *             },
         *             {
         *               "id": "red-brute",
         *               "seat": 0,
         *               "kind": "brute",
         *               "status": "running",
         *               "square": "C4",
         *               "health": 3,
         *               "shields": 0,
         *               "goods": 1,
         *               "hasGone": false,
         *               "stuck": false,
         *               "slowed": false,
         *               "slowedNext": false
         *             },
         *             {
         *               "id": "red-sprinter",
         *               "seat": 0,
         *               "kind": "sprinter",
         *               "status": "running",
         *               "square": "D3",
         *               "health": 1,
         *               "shields": 0,
         *               "goods": 1,
         *               "hasGone": false,
         *               "stuck": false,
         *               "slowed": false,
         *               "slowedNext": false
         *             }
         *           ],
         *           "gangs": [
         *             {
         *               "seat": 0,
         *               "colour": "red",
         *               "cards": 3,
         *               "goodsOut": 0,
         *               "boggartsOut": 0
         *             }
         *           ],
         *           "ooze": {
         *             "square": "C1",
         *             "health": 13,
         *             "seat": null,
         *             "swallowed": 0
         *           },
         *           "round": {
         *             "boggart": "red-scavenger",
         *             "dice": [
         *               "hit",
         *               "shield",
         *               "shield"
         *             ],
         *             "midStride": false,
         *             "freeSteps": 0,
         *             "diagonals": 0,
         *             "extraDamage": 0,
         *             "reach": 1
         *           },
         *           "oozeRound": null,
         *           "pending": null,
         *           "hand": [
         *             {
         *               "id": "burst-of-speed",
         *               "name": "Burst of Speed",
         *               "text": "In your own round: gain 1 free step."
         *             },
         *             {
         *               "id": "decoy",
         *               "name": "Decoy",
         *               "text": "When about to be swallowed: send the Ooze to another square beside it, where it stops."
         *             },
         *             {
         *               "id": "stand-your-ground",
         *               "name": "Stand Your Ground",
         *               "text": "When pushed: cancel the push."
         *             }
         *           ],
         *           "actionDeck": 24,
         *           "played": [],
         *           "tileDeck": 20
         *         }
         *       },
         *       "events": [
         *         {
         *           "seq": 10,
         *           "version": 2,
         *           "type": "escape.rolled",
         *           "text": "Ada's Scavenger rolls hit, shield, shield.",
         *           "at": "2026-01-02T19:00:00.000Z",
         *           "data": {
         *             "figure": "red-scavenger",
         *             "dice": [
         *               "hit",
         *               "shield",
         *               "shield"
         *             ],
         *             "slowed": false
         *           }
         *         }
         *       ]
         *     }
         */
        ActionResult: {
            game: components["schemas"]["Game"];
            events: components["schemas"]["Event"][];
            stopped?: components["schemas"]["Stopped"];
        };
        /** Addressee */
        Addressee: {
            id: string;
            name: string;
        };
        /** Attempt */
        Attempt: {
            /** Format: date-time */
            at: string;
            /** @description The HTTP status. */
            status: number | null;
            /** @description Why there was no HTTP reply. */
            error: string | null;
            /** @description Why Discord or Slack rejected the message: one line of at most 200 characters. It comes from the receiver, so escape it before showing it. */
            reason?: string;
        };
        /** Away */
        Away: {
            /** @description Null if the player is not away. */
            until: string | null;
            /** @description The days that will remain after this holiday, of the 30 allowed in any year. */
            daysLeft: number;
        };
        /** AwayRequest */
        AwayRequest: {
            /** Format: date-time */
            until: string;
        };
        /**
         * BotLevel
         * @enum {string}
         */
        BotLevel: "random" | "steady" | "strong";
        /**
         * BotSeat
         * @description The default `level` is `steady`.
         */
        BotSeat: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            kind: "bot";
            level?: components["schemas"]["BotLevel"];
        };
        /** CardText */
        CardText: {
            id: string;
            name: string;
            text: string;
        };
        /** Clock */
        Clock: {
            seconds: number | null;
            remindAfterSeconds: number | null;
            onTimeout: components["schemas"]["OnTimeout"];
        };
        /**
         * ClockRequest
         * @description The default `onTimeout` is `caretaker`.
         */
        ClockRequest: {
            /** @description The time that a seat has for each turn or out-of-turn prompt. Default: no deadline. */
            seconds?: number;
            /** @description The delay before the single reminder. Default: half of `seconds`. */
            remindAfterSeconds?: number;
            onTimeout?: components["schemas"]["OnTimeout"];
        };
        /** CreatedHook */
        CreatedHook: {
            id: string;
            /** @description Null for a player's hook. */
            gameId: string | null;
            url: string;
            format: components["schemas"]["HookFormat"];
            types: components["schemas"]["HookType"][];
            /** @description False if the hook was switched off after failures. A test or a redelivery switches it back on. */
            active: boolean;
            offBecause: string | null;
            /** Format: date-time */
            createdAt: string;
            /** @description Shown only once. Use it to verify `webhook-signature`. */
            secret: string;
        };
        /** Credentials */
        Credentials: {
            id: string;
            name: string;
            /** @description Shown once. Send it as `Authorization: Bearer`. */
            token: string;
        };
        /**
         * Delivery
         * @example {
         *       "id": "msg_5f0c1d7e9a2b4c3d8e6f7a1b2c3d4e5f",
         *       "type": "hook.test",
         *       "gameId": null,
         *       "status": "pending",
         *       "attempts": [
         *         {
         *           "at": "2026-01-02T19:00:00.000Z",
         *           "status": 503,
         *           "error": null
         *         }
         *       ],
         *       "nextAttemptAt": "2026-01-02T19:00:02.000Z",
         *       "createdAt": "2026-01-02T19:00:00.000Z"
         *     }
         */
        Delivery: {
            /** @description Sent as `webhook-id`. */
            id: string;
            type: components["schemas"]["DeliveryType"];
            gameId: string | null;
            /** @enum {string} */
            status: "pending" | "delivered" | "failed";
            attempts: components["schemas"]["Attempt"][];
            nextAttemptAt: string | null;
            /** Format: date-time */
            createdAt: string;
        };
        /** DeliveryList */
        DeliveryList: {
            deliveries: components["schemas"]["Delivery"][];
            /** @description The `cursor` of the next page, if there is one. */
            next: string | null;
        };
        /**
         * DeliveryType
         * @enum {string}
         */
        DeliveryType: "turn.waiting" | "turn.reminder" | "game.updated" | "game.finished" | "hook.test";
        /**
         * DungeonAbilityUsedEvent
         * @description An ability is used.
         */
        DungeonAbilityUsedEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /** Format: date-time */
            at: string;
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "dungeon.ability-used";
            data: {
                /** @description A seat, counted from 0. */
                seat: number;
                name: string;
                source: string;
            };
        };
        /**
         * DungeonAbsorbAction
         * @description Assigns one point of damage to armor or health.
         */
        DungeonAbsorbAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "dungeon.absorb";
            /** @enum {string} */
            on: "armor" | "health";
        };
        /**
         * DungeonActiveMonster
         * @description `health` is what is left. `loot` is the number of cards beneath it.
         */
        DungeonActiveMonster: {
            cell: components["schemas"]["DungeonCell"];
            card: string;
            /** @description Clockwise from upright. */
            quarterTurns: number;
            name: string;
            attack: number;
            health: number;
            damage: number;
            loot: number;
            area: components["schemas"]["DungeonCell"][];
        };
        /** DungeonAdjustments */
        DungeonAdjustments: {
            /** @description One value for each party size, from one to four. */
            bossAttack: number[];
            /** @description One value for each party size, from one to four. */
            bossHealthPercent: number[];
            /** @description Added to each monster's attack, which stays at 0 or more. */
            monsterAttack: number;
        };
        /** DungeonAdventurer */
        DungeonAdventurer: {
            id: string;
            /** @description The name that players type in commands. */
            nickname: string;
            /** @description Generated from the other fields when a pack is returned. Never stored. */
            readonly text?: string;
            name: string;
            speed: number;
            attack: number;
            health: number;
            hand: number;
            talent: string;
            powers: components["schemas"]["DungeonPowers"];
        };
        /**
         * DungeonAgreeAction
         * @description Assists in a fight, or hands over a card that was asked for.
         */
        DungeonAgreeAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "dungeon.agree";
        };
        /**
         * DungeonArea
         * @description A grid, drawn with the card upright: `@` the card, `x` a cell of the area, `.` neither. A ward also covers itself.
         */
        DungeonArea: string[];
        /**
         * DungeonArrivedEvent
         * @description An adventurer is put in its starting room, which comes from the deck.
         */
        DungeonArrivedEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /** Format: date-time */
            at: string;
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "dungeon.arrived";
            data: {
                /** @description A seat, counted from 0. */
                seat: number;
                cell: components["schemas"]["DungeonCell"];
                card: string;
                /** @description The doors of the room, which lies upright. */
                doors?: components["schemas"]["DungeonSide"][];
                /** @description The cells that the room covers as a ward. Empty for any other room. */
                area?: components["schemas"]["DungeonCell"][];
            };
        };
        /**
         * DungeonAskAction
         * @description Starts to ask for a card.
         */
        DungeonAskAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "dungeon.ask";
            /** @description A seat, counted from 0. */
            from: number;
        };
        /**
         * DungeonAssistedEvent
         * @description An adventurer joins a fight.
         */
        DungeonAssistedEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /** Format: date-time */
            at: string;
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "dungeon.assisted";
            data: {
                /** @description A seat, counted from 0. */
                seat: number;
            };
        };
        /**
         * DungeonAttackAbility
         * @description The effects that apply when a monster or boss wins a roll.
         */
        DungeonAttackAbility: {
            /** @enum {string} */
            on: "attacker" | "fighters";
            /** @description Resolved in order. An effect that cannot apply is skipped. */
            effects: components["schemas"]["DungeonEffect"][];
        };
        /**
         * DungeonAttackAction
         * @description Attacks a monster or the boss, which ends the turn.
         */
        DungeonAttackAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "dungeon.attack";
            target: string;
        };
        /**
         * DungeonAttackedEvent
         * @description An attack begins.
         */
        DungeonAttackedEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /** Format: date-time */
            at: string;
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "dungeon.attacked";
            data: {
                /** @description A seat, counted from 0. */
                seat: number;
                /** @description A monster's or the boss's id. */
                foe: string;
            };
        };
        /**
         * DungeonBoostedEvent
         * @description A stat rises for the turn.
         */
        DungeonBoostedEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /** Format: date-time */
            at: string;
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "dungeon.boosted";
            data: {
                /** @description A seat, counted from 0. */
                seat: number;
                /** @enum {string} */
                stat: "speed" | "attack" | "damage";
                amount: number;
            };
        };
        /** DungeonBoss */
        DungeonBoss: {
            id: string;
            /** @description The name that players type in commands. */
            nickname: string;
            /** @description Generated from the other fields when a pack is returned. Never stored. */
            readonly text?: string;
            name: string;
            /** @description One value for each party size, from one to four. */
            attack: number[];
            /** @description One value for each party size, from one to four. */
            health: number[];
            area: components["schemas"]["DungeonArea"];
            /** @description Burn pips. When it wins a roll, each burns an empty room in its area, or deals 1 damage if none is left. */
            pips: number;
            ability: components["schemas"]["DungeonAttackAbility"];
            passives?: components["schemas"]["DungeonPassive"][];
        };
        /**
         * DungeonBossState
         * @description `id`, `name`, `attack` and `health` are null until the boss wakes.
         */
        DungeonBossState: {
            id: string | null;
            name: string | null;
            awake: boolean;
            attack: number | null;
            health: number | null;
            damage: number;
            area: components["schemas"]["DungeonCell"][];
        };
        /**
         * DungeonBossWokeEvent
         * @description The boss is turned face up.
         */
        DungeonBossWokeEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /** Format: date-time */
            at: string;
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "dungeon.boss-woke";
            data: {
                /** @description A monster's or the boss's id. */
                boss: string;
                /** @enum {string} */
                cause: "gate" | "deck";
                /** @description Its attack, at this game's difficulty and party size. */
                attack?: number;
                /** @description Its full health, likewise. */
                health?: number;
                /** @description The cells from which the foe can be attacked. */
                area?: components["schemas"]["DungeonCell"][];
            };
        };
        /**
         * DungeonBuildAction
         * @description Builds a card from the hand.
         */
        DungeonBuildAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "dungeon.build";
            card: string;
            /** @description null for a monster. */
            side: components["schemas"]["DungeonSide"] | null;
        };
        /**
         * DungeonBuildingEvent
         * @description A card is about to be placed, once a choice is made.
         */
        DungeonBuildingEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /** Format: date-time */
            at: string;
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "dungeon.building";
            data: {
                /** @description A seat, counted from 0. */
                seat: number;
                card: string;
                /**
                 * @description Where the card came from: a hand, the deck or the burn pile.
                 * @enum {string}
                 */
                source?: "hand" | "deck" | "burn";
            };
        };
        /**
         * DungeonBuiltEvent
         * @description A room is built.
         */
        DungeonBuiltEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /** Format: date-time */
            at: string;
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "dungeon.built";
            data: {
                /** @description A seat, counted from 0. */
                seat: number;
                card: string;
                cell: components["schemas"]["DungeonCell"];
                doors: components["schemas"]["DungeonSide"][];
                /** @description How the card lies: quarter turns clockwise from upright. */
                quarterTurns?: number;
                /** @description The cells that the room covers as a ward. Empty for any other room. */
                area?: components["schemas"]["DungeonCell"][];
                /**
                 * @description Where the card came from: a hand, the deck or the burn pile.
                 * @enum {string}
                 */
                source?: "hand" | "deck" | "burn";
            };
        };
        /**
         * DungeonBurnedEvent
         * @description Cards go to the burn pile.
         */
        DungeonBurnedEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /** Format: date-time */
            at: string;
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "dungeon.burned";
            data: {
                cards: string[];
                /** @enum {string} */
                from: "hand" | "gear" | "broken" | "deck" | "map" | "no-door";
                seat: number | null;
                cell: components["schemas"]["DungeonCell"] | null;
            };
        };
        /** DungeonCard */
        DungeonCard: {
            id: string;
            /** @description The name that players type in commands. */
            nickname: string;
            /** @description Generated from the other fields when a pack is returned. Never stored. */
            readonly text?: string;
            item: components["schemas"]["DungeonEquipment"] | {
                /** @constant */
                kind: "snack";
                name: string;
                /** @description Resolved in order. An effect that cannot apply is skipped. */
                effects: components["schemas"]["DungeonEffect"][];
            };
            room: components["schemas"]["DungeonRoomSide"];
        };
        /**
         * DungeonCardAskedEvent
         * @description A player asks for a card.
         */
        DungeonCardAskedEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /** Format: date-time */
            at: string;
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "dungeon.card-asked";
            data: {
                /** @description A seat, counted from 0. */
                seat: number;
                /** @description A seat, counted from 0. */
                partner: number;
                card: string;
            };
        };
        /** DungeonCardText */
        DungeonCardText: {
            id: string;
            name: string;
            text: string;
        };
        /**
         * DungeonCell
         * @description Steps north or south, then east or west, from the boss. The boss's own cell is `C`.
         * @example S2E1
         */
        DungeonCell: string;
        /**
         * DungeonChooseAction
         * @description Chooses an adventurer.
         */
        DungeonChooseAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "dungeon.choose";
            adventurer: string;
        };
        /**
         * DungeonChosenEvent
         * @description A seat gets its adventurer.
         */
        DungeonChosenEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /** Format: date-time */
            at: string;
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "dungeon.chosen";
            data: {
                /** @description A seat, counted from 0. */
                seat: number;
                adventurer: string;
            };
        };
        /**
         * DungeonDeclinedEvent
         * @description A player declines to assist, to play a snack, to trade, to use a shrine, or to change a roll when an ability could.
         */
        DungeonDeclinedEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /** Format: date-time */
            at: string;
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "dungeon.declined";
            data: {
                /** @description A seat, counted from 0. */
                seat: number;
                /** @enum {string} */
                what: "assist" | "snack" | "trade" | "shrine" | "roll-change";
            };
        };
        /**
         * DungeonDifficulties
         * @description What the `difficulty` option changes. A pack without this gets the default adjustments.
         */
        DungeonDifficulties: {
            easy: components["schemas"]["DungeonAdjustments"];
            hard: components["schemas"]["DungeonAdjustments"];
        };
        /**
         * DungeonDrawAction
         * @description Draws a card for each open door of the room.
         */
        DungeonDrawAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "dungeon.draw";
        };
        /** DungeonEffect */
        DungeonEffect: {
            /** @constant */
            kind: "heal";
            amount: number;
            /** @enum {string} */
            who: "self" | "room" | "party";
        } | {
            /** @constant */
            kind: "damage";
            amount: number;
        } | {
            /** @constant */
            kind: "halt";
        } | {
            /** @constant */
            kind: "boost";
            /** @enum {string} */
            stat: "speed" | "attack" | "damage";
            amount: number;
        } | {
            /** @constant */
            kind: "jump";
            distance: number;
            /**
             * @description `away` means away from the monster that won the roll, or from the boss if no monster is involved.
             * @enum {string}
             */
            way: "chosen" | "away";
        } | {
            /** @constant */
            kind: "slide";
            /**
             * @description `away` means away from the monster that won the roll, or from the boss if no monster is involved.
             * @enum {string}
             */
            way: "chosen" | "away";
        } | {
            /** @constant */
            kind: "join";
        } | {
            /** @constant */
            kind: "summon";
        } | {
            /** @constant */
            kind: "build";
            /** @enum {string} */
            from: "deck" | "burn";
        } | {
            /** @constant */
            kind: "shift";
            /**
             * @description `here` is the adventurer's room. `near` adds the four rooms beside it.
             * @enum {string}
             */
            reach: "here" | "near";
            /**
             * @description `away` means away from the monster that won the roll, or from the boss if no monster is involved.
             * @enum {string}
             */
            way: "chosen" | "away";
        } | {
            /** @constant */
            kind: "twist";
            /**
             * @description `here` is the adventurer's room. `near` adds the four rooms beside it.
             * @enum {string}
             */
            reach: "here" | "near";
        } | {
            /** @constant */
            kind: "twist-monster";
        } | {
            /** @constant */
            kind: "burn-room";
        } | {
            /** @constant */
            kind: "shuffle-room";
        } | {
            /** @constant */
            kind: "loot";
            /** @enum {string} */
            from: "deck" | "burn" | "monster";
        } | {
            /** @constant */
            kind: "shuffle-hand";
        } | {
            /** @constant */
            kind: "burn-card";
        } | {
            /** @constant */
            kind: "burn-deck";
            amount: number;
        } | {
            /** @constant */
            kind: "burn-gear";
            /** @enum {string} */
            slot: "weapon" | "armor" | "spell";
        } | {
            /** @constant */
            kind: "strike";
            amount: number;
        } | {
            /** @constant */
            kind: "monster-heal";
            amount: number;
        } | {
            /** @constant */
            kind: "monster-loot";
            /** @enum {string} */
            from: "deck" | "hand";
        } | {
            /** @constant */
            kind: "add-to-roll";
            amount: number;
        } | {
            /** @constant */
            kind: "set-die";
            to: number;
        } | {
            /** @constant */
            kind: "reroll";
            /** @enum {string} */
            whose: "own" | "monster";
        } | {
            /** @constant */
            kind: "short-slide";
            /** @description The most rooms that it moves. */
            distance: number;
            /**
             * @description `away` means away from the monster that won the roll, or from the boss if no monster is involved.
             * @enum {string}
             */
            way: "chosen" | "away";
        };
        /**
         * DungeonEndAction
         * @description Ends the turn.
         */
        DungeonEndAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "dungeon.end";
        };
        /**
         * DungeonEquipAction
         * @description Equips a card from the hand.
         */
        DungeonEquipAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "dungeon.equip";
            card: string;
        };
        /** DungeonEquipment */
        DungeonEquipment: {
            /** @enum {string} */
            kind: "weapon" | "armor" | "spell";
            name: string;
            powers: components["schemas"]["DungeonPowers"];
            /** @description Replaces `powers` while the dungeon has that many rooms. */
            upgrade?: {
                rooms: components["schemas"]["DungeonRoomKind"];
                count: number;
                powers: components["schemas"]["DungeonPowers"];
            };
            /** @description Replaces `powers` while the condition holds. A card cannot have both this and `upgrade`. */
            upgradeWhen?: {
                condition: components["schemas"]["DungeonUpgradeCondition"];
                powers: components["schemas"]["DungeonPowers"];
            };
        };
        /**
         * DungeonEquippedEvent
         * @description A card is equipped.
         */
        DungeonEquippedEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /** Format: date-time */
            at: string;
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "dungeon.equipped";
            data: {
                /** @description A seat, counted from 0. */
                seat: number;
                card: string;
                /**
                 * @description The slot that it fills.
                 * @enum {string}
                 */
                slot?: "weapon" | "armor" | "spell";
            };
        };
        /**
         * DungeonFinishedEvent
         * @description The game ends.
         */
        DungeonFinishedEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /** Format: date-time */
            at: string;
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "dungeon.finished";
            data: {
                /**
                 * @description `idle` occurs only under revision 1 of the rules.
                 * @enum {string}
                 */
                ending: "won" | "fallen" | "idle" | "time";
                /** @description A monster's or the boss's id. */
                boss: string;
                round: number;
            };
        };
        /**
         * DungeonFirstRolledEvent
         * @description A seat rolls to go first.
         */
        DungeonFirstRolledEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /** Format: date-time */
            at: string;
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "dungeon.first-rolled";
            data: {
                /** @description A seat, counted from 0. */
                seat: number;
                die: number;
            };
        };
        /**
         * DungeonFoeDamagedEvent
         * @description A monster or the boss is hurt.
         */
        DungeonFoeDamagedEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /** Format: date-time */
            at: string;
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "dungeon.foe-damaged";
            data: {
                /** @description A monster's or the boss's id. */
                foe: string;
                amount: number;
                health: number;
                /**
                 * @description Where the foe stands.
                 * @example S2E1
                 */
                cell?: string;
                /** @description Who dealt the damage. */
                seat?: number;
            };
        };
        /**
         * DungeonFoeHealedEvent
         * @description A monster or the boss heals.
         */
        DungeonFoeHealedEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /** Format: date-time */
            at: string;
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "dungeon.foe-healed";
            data: {
                /** @description A monster's or the boss's id. */
                foe: string;
                amount: number;
                health: number;
                /**
                 * @description Where the foe stands.
                 * @example S2E1
                 */
                cell?: string;
                /**
                 * @description `not-attacked`: it recovers what cards dealt it in a turn that ended with no attack on it.
                 * @enum {string}
                 */
                cause?: "ability" | "regeneration" | "not-attacked";
            };
        };
        /**
         * DungeonGiveAction
         * @description Starts to give a card.
         */
        DungeonGiveAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "dungeon.give";
            /** @description A seat, counted from 0. */
            to: number;
        };
        /**
         * DungeonHaltedEvent
         * @description An adventurer is halted.
         */
        DungeonHaltedEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /** Format: date-time */
            at: string;
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "dungeon.halted";
            data: {
                /** @description A seat, counted from 0. */
                seat: number;
            };
        };
        /**
         * DungeonHealAction
         * @description Divides healing between health and armor.
         */
        DungeonHealAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "dungeon.heal";
            health: number;
            armor: number;
        };
        /**
         * DungeonHealedEvent
         * @description Damage is cancelled or removed.
         */
        DungeonHealedEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /** Format: date-time */
            at: string;
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "dungeon.healed";
            data: {
                /** @description A seat, counted from 0. */
                seat: number;
                cancelled: number;
                health: number;
                armor: number;
                /** @description The adventurer's health afterwards. */
                healthLeft?: number;
                /** @description The armor's health afterwards. */
                armorLeft?: number;
            };
        };
        /**
         * DungeonHitEvent
         * @description An adventurer is about to take damage.
         */
        DungeonHitEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /** Format: date-time */
            at: string;
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "dungeon.hit";
            data: {
                /** @description A seat, counted from 0. */
                seat: number;
                amount: number;
            };
        };
        /**
         * DungeonKnockedOutEvent
         * @description An adventurer is knocked out.
         */
        DungeonKnockedOutEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /** Format: date-time */
            at: string;
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "dungeon.knocked-out";
            data: {
                /** @description A seat, counted from 0. */
                seat: number;
                forGood: boolean;
                /**
                 * @description Where it falls.
                 * @example S2E1
                 */
                cell?: string;
                /** @description The health that it gets up with. 0 if it is out for good, and its hand leaves the game with it. */
                health?: number;
            };
        };
        /**
         * DungeonMember
         * @description Hands are public. `stats` include equipment and boosts; `health` and `armor` are what is left.
         */
        DungeonMember: {
            /** @description A seat, counted from 0. */
            seat: number;
            adventurer: string;
            /** @description null before the starting rooms are dealt, and after leaving the game. */
            cell: components["schemas"]["DungeonCell"] | null;
            damage: number;
            armorDamage: number;
            hand: string[];
            gear: {
                weapon: string | null;
                armor: string | null;
                spell: string | null;
            };
            upgraded: string[];
            stats: {
                speed: number;
                attack: number;
                damage: number;
                handSize: number;
                traps: number;
                assist: number;
                health: number;
                armor: number;
            };
        };
        /** DungeonMonster */
        DungeonMonster: {
            id: string;
            /** @description The name that players type in commands. */
            nickname: string;
            /** @description Generated from the other fields when a pack is returned. Never stored. */
            readonly text?: string;
            name: string;
            attack: number;
            health: number;
            loot: number;
            area: components["schemas"]["DungeonArea"];
            /** @description Burn pips. When it wins a roll, each burns an empty room in its area, or deals 1 damage if none is left. */
            pips: number;
            ability?: components["schemas"]["DungeonAttackAbility"];
            passives?: components["schemas"]["DungeonPassive"][];
        };
        /**
         * DungeonMonsterDefeatedEvent
         * @description A monster becomes a corridor with four doors, and its loot is shown.
         */
        DungeonMonsterDefeatedEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /** Format: date-time */
            at: string;
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "dungeon.monster-defeated";
            data: {
                card: string;
                cell: components["schemas"]["DungeonCell"];
                loot: string[];
            };
        };
        /**
         * DungeonMonsterLootedEvent
         * @description A monster adds to its loot.
         */
        DungeonMonsterLootedEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /** Format: date-time */
            at: string;
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "dungeon.monster-looted";
            data: {
                /** @description A monster's or the boss's id. */
                foe: string;
                /** @description null if it came from the deck. */
                card: string | null;
                /** @description Whose hand the card left, or null if it came from the deck. */
                seat?: number | null;
            };
        };
        /**
         * DungeonMonsterPlacedEvent
         * @description A monster becomes active.
         */
        DungeonMonsterPlacedEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /** Format: date-time */
            at: string;
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "dungeon.monster-placed";
            data: {
                card: string;
                cell: components["schemas"]["DungeonCell"];
                facing: components["schemas"]["DungeonSide"];
                loot: number;
                /**
                 * @description Where the card came from. Its loot comes from the deck.
                 * @enum {string}
                 */
                source?: "hand" | "deck";
                /** @description Its attack, at this game's difficulty and party size. */
                attack?: number;
                /** @description Its full health, likewise. */
                health?: number;
                /** @description The cells from which the foe can be attacked. */
                area?: components["schemas"]["DungeonCell"][];
            };
        };
        /**
         * DungeonMonsterTurnedEvent
         * @description A monster is twisted.
         */
        DungeonMonsterTurnedEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /** Format: date-time */
            at: string;
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "dungeon.monster-turned";
            data: {
                card: string;
                facing: components["schemas"]["DungeonSide"];
                /**
                 * @description Where the foe stands.
                 * @example S2E1
                 */
                cell?: string;
                /** @description The cells from which the foe can be attacked. */
                area?: components["schemas"]["DungeonCell"][];
            };
        };
        /**
         * DungeonMoveAction
         * @description Steps into a connected room.
         */
        DungeonMoveAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "dungeon.move";
            to: components["schemas"]["DungeonCell"];
        };
        /**
         * DungeonMovedEvent
         * @description An adventurer changes rooms.
         */
        DungeonMovedEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /** Format: date-time */
            at: string;
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "dungeon.moved";
            data: {
                /** @description A seat, counted from 0. */
                seat: number;
                from: components["schemas"]["DungeonCell"];
                cell: components["schemas"]["DungeonCell"];
                card: string;
                /** @enum {string} */
                how: "walk" | "jump" | "slide" | "magic" | "covered";
            };
        };
        /** DungeonOptions */
        DungeonOptions: {
            /**
             * @description The adventurer of each seat. If empty, the seats choose in order.
             * @default []
             */
            adventurers?: string[];
            /**
             * @description Deals the adventurers at random.
             * @default false
             */
            randomAdventurers?: boolean;
            /**
             * @description `simultaneous` suits play by post: all seats choose an adventurer at once, and each turns its starting room as its first turn begins.
             * @default sequential
             * @enum {string}
             */
            setup?: "sequential" | "simultaneous";
            /**
             * @description `normal` plays the pack's numbers as written. `easy` and `hard` adjust those of the boss and the monsters.
             * @default normal
             * @enum {string}
             */
            difficulty?: "easy" | "normal" | "hard";
            /**
             * @description The party loses after this many rounds.
             * @default 60
             */
            roundLimit?: number;
        };
        /** DungeonPack */
        DungeonPack: {
            /**
             * @default 1
             * @constant
             */
            format: 1;
            name: string;
            /**
             * @description Says which parts of the pack differ from the published game.
             * @default
             */
            standIns: string;
            die: number[];
            adventurers: components["schemas"]["DungeonAdventurer"][];
            bosses: components["schemas"]["DungeonBoss"][];
            cards: components["schemas"]["DungeonCard"][];
            monsters: components["schemas"]["DungeonMonster"][];
            difficulties?: components["schemas"]["DungeonDifficulties"];
        };
        /**
         * DungeonPassAction
         * @description Declines to assist, to change a roll, to play a snack, to use a shrine or to hand over a card.
         */
        DungeonPassAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "dungeon.pass";
        };
        /**
         * DungeonPassive
         * @description An ability of a monster or boss that applies for as long as it is active.
         */
        DungeonPassive: {
            /** @constant */
            kind: "regenerate";
            amount: number;
        } | {
            /** @constant */
            kind: "resist";
            amount: number;
        } | {
            /** @constant */
            kind: "extra-dice";
            amount: number;
        } | {
            /** @constant */
            kind: "no-assist";
        } | {
            /** @constant */
            kind: "immune-to-cards";
        };
        /**
         * DungeonPending
         * @description What the game is asking about, and the adventurer that it affects.
         */
        DungeonPending: {
            /** @enum {string} */
            kind: "adventurer" | "starting-room" | "turn" | "target" | "hand-size" | "monster" | "build" | "trade" | "effect" | "shrine" | "assist" | "roll" | "spoils" | "pips" | "incoming-damage" | "place-damage";
            /** @description A seat, counted from 0. */
            subject?: number;
            /** @description The card being placed, asked for or shared, or the foe. */
            card?: string;
            amount?: number;
            effect?: components["schemas"]["DungeonEffect"];
            roll?: components["schemas"]["DungeonRoll"];
            /** @description In a simultaneous set-up, each seat's adventurer, or null. `party` is empty until all have chosen. */
            chosen?: (string | null)[];
        };
        /**
         * DungeonPickCardAction
         * @description Picks a card.
         */
        DungeonPickCardAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "dungeon.pick-card";
            card: string;
        };
        /**
         * DungeonPickCellAction
         * @description Picks a cell.
         */
        DungeonPickCellAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "dungeon.pick-cell";
            cell: components["schemas"]["DungeonCell"];
        };
        /**
         * DungeonPickSeatAction
         * @description Picks an adventurer.
         */
        DungeonPickSeatAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "dungeon.pick-seat";
            /** @description A seat, counted from 0. */
            seat: number;
        };
        /**
         * DungeonPickSideAction
         * @description Picks a door, or a direction from a cell.
         */
        DungeonPickSideAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "dungeon.pick-side";
            cell: components["schemas"]["DungeonCell"];
            side: components["schemas"]["DungeonSide"];
        };
        /**
         * DungeonPowers
         * @description `ability` can be used once a turn. `onWin` and `onLoss` apply after each attack that its holder wins or loses.
         */
        DungeonPowers: {
            /** @description Added to attack rolls. */
            attack?: number;
            /** @description An armor's own health. */
            health?: number;
            /** @description Added to speed. */
            speed?: number;
            /** @description Added to hand size. */
            hand?: number;
            /** @description Added to trap rolls. */
            traps?: number;
            /** @description Added to the damage of a won attack. */
            damage?: number;
            /** @description Added to the roll when assisting. */
            assist?: number;
            /** @description Resolved in order. An effect that cannot apply is skipped. */
            ability?: components["schemas"]["DungeonEffect"][];
            /** @description Resolved in order. An effect that cannot apply is skipped. */
            onWin?: components["schemas"]["DungeonEffect"][];
            /** @description Resolved in order. An effect that cannot apply is skipped. */
            onLoss?: components["schemas"]["DungeonEffect"][];
        };
        /** DungeonRoll */
        DungeonRoll: {
            against: string;
            dice: {
                /** @description A seat, counted from 0. */
                seat: number;
                value: number;
            }[];
            bonus: number;
            foeDice: number[];
            foeBonus: number;
        };
        /**
         * DungeonRollChangedEvent
         * @description A snack or an ability changes a roll.
         */
        DungeonRollChangedEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /** Format: date-time */
            at: string;
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "dungeon.roll-changed";
            data: {
                total: number;
                toBeat: number;
                dice: number[];
                foeDice: number[];
            };
        };
        /**
         * DungeonRollSettledEvent
         * @description A roll becomes final.
         */
        DungeonRollSettledEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /** Format: date-time */
            at: string;
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "dungeon.roll-settled";
            data: {
                /** @description A seat, counted from 0. */
                seat: number;
                against: string;
                trap: boolean;
                won: boolean;
            };
        };
        /**
         * DungeonRolledEvent
         * @description Dice are rolled against a trap, monster or boss.
         */
        DungeonRolledEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /** Format: date-time */
            at: string;
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "dungeon.rolled";
            data: {
                /** @description A seat, counted from 0. */
                seat: number;
                against: string;
                total: number;
                toBeat: number;
                dice: number[];
                foeDice: number[];
                /** @description The seat that rolled each of `dice`. */
                rollers?: number[];
            };
        };
        /** DungeonRoom */
        DungeonRoom: {
            cell: components["schemas"]["DungeonCell"];
            card: string;
            /** @description Clockwise from upright. */
            quarterTurns: number;
            name: string;
            kind: components["schemas"]["DungeonRoomKind"];
            doors: components["schemas"]["DungeonSide"][];
            area: components["schemas"]["DungeonCell"][];
            covers: string[];
        };
        /**
         * DungeonRoomKind
         * @enum {string}
         */
        DungeonRoomKind: "corridor" | "trap" | "ward" | "shrine";
        /** DungeonRoomSide */
        DungeonRoomSide: {
            /** @constant */
            kind: "corridor";
            name: string;
            /** @description The sides that have a door when the card is upright. */
            doors: string;
        } | {
            /** @constant */
            kind: "trap";
            name: string;
            /** @description The sides that have a door when the card is upright. */
            doors: string;
            challenge: number;
            /** @description Resolved in order. An effect that cannot apply is skipped. */
            success: components["schemas"]["DungeonEffect"][];
            /** @description Resolved in order. An effect that cannot apply is skipped. */
            failure: components["schemas"]["DungeonEffect"][];
        } | {
            /** @constant */
            kind: "ward";
            name: string;
            /** @description The sides that have a door when the card is upright. */
            doors: string;
            area: components["schemas"]["DungeonArea"];
            /** @description Resolved in order. An effect that cannot apply is skipped. */
            ability: components["schemas"]["DungeonEffect"][];
        } | {
            /** @constant */
            kind: "shrine";
            name: string;
            /** @description The sides that have a door when the card is upright. */
            doors: string;
            /** @description Resolved in order. An effect that cannot apply is skipped. */
            ability: components["schemas"]["DungeonEffect"][];
        };
        /**
         * DungeonRoomTurnedEvent
         * @description A room is turned or twisted.
         */
        DungeonRoomTurnedEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /** Format: date-time */
            at: string;
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "dungeon.room-turned";
            data: {
                card: string;
                cell: components["schemas"]["DungeonCell"];
                doors: components["schemas"]["DungeonSide"][];
                /** @description How the card lies: quarter turns clockwise from upright. */
                quarterTurns?: number;
                /** @description The cells that the room covers as a ward. Empty for any other room. */
                area?: components["schemas"]["DungeonCell"][];
            };
        };
        /**
         * DungeonRoundBeganEvent
         * @description A round begins.
         */
        DungeonRoundBeganEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /** Format: date-time */
            at: string;
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "dungeon.round-began";
            data: {
                round: number;
            };
        };
        /**
         * DungeonRoundLimitNearEvent
         * @description One of the last three rounds has begun.
         */
        DungeonRoundLimitNearEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /** Format: date-time */
            at: string;
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "dungeon.round-limit-near";
            data: {
                /** @description Counting the round that has just begun. */
                roundsLeft: number;
                /** @description The party loses when this round is over. */
                roundLimit: number;
            };
        };
        /**
         * DungeonShiftedEvent
         * @description A room is shifted.
         */
        DungeonShiftedEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /** Format: date-time */
            at: string;
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "dungeon.shifted";
            data: {
                card: string;
                from: components["schemas"]["DungeonCell"];
                to: components["schemas"]["DungeonCell"];
                covered: string | null;
                /** @description The adventurers who move with the room. */
                carried?: number[];
                /** @description The cells that the room covers as a ward. Empty for any other room. */
                area?: components["schemas"]["DungeonCell"][];
            };
        };
        /**
         * DungeonShuffledEvent
         * @description Cards are shuffled into the deck.
         */
        DungeonShuffledEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /** Format: date-time */
            at: string;
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "dungeon.shuffled";
            data: {
                cards: string[];
                /**
                 * @description `line` is a monster that was dealt as a starting room.
                 * @enum {string}
                 */
                from?: "map" | "hand" | "line";
                /** @description The cell that was emptied, for `map`. Otherwise null. */
                cell?: components["schemas"]["DungeonCell"] | null;
                /** @description Whose hand was emptied, for `hand`. Otherwise null. */
                seat?: number | null;
            };
        };
        /**
         * DungeonSide
         * @enum {string}
         */
        DungeonSide: "north" | "east" | "south" | "west";
        /**
         * DungeonSnackAction
         * @description Plays a snack on an adventurer.
         */
        DungeonSnackAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "dungeon.snack";
            card: string;
            /** @description A seat, counted from 0. */
            on: number;
        };
        /**
         * DungeonSnackedEvent
         * @description A snack is played. It goes to the burn pile after its effects, with no further event.
         */
        DungeonSnackedEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /** Format: date-time */
            at: string;
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "dungeon.snacked";
            data: {
                /** @description A seat, counted from 0. */
                seat: number;
                card: string;
                /** @description A seat, counted from 0. */
                on: number;
            };
        };
        /**
         * DungeonTookEvent
         * @description Cards go to a hand.
         */
        DungeonTookEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /** Format: date-time */
            at: string;
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "dungeon.took";
            data: {
                /** @description A seat, counted from 0. */
                seat: number;
                cards: string[];
                /** @enum {string} */
                from: "line" | "draw" | "deck" | "burn" | "monster" | "spoils";
                /** @description The monster that held the cards, for `monster` and `spoils`. Otherwise null. */
                foe?: string | null;
            };
        };
        /**
         * DungeonTradeBeganEvent
         * @description A player starts to give or ask.
         */
        DungeonTradeBeganEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /** Format: date-time */
            at: string;
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "dungeon.trade-began";
            data: {
                /** @description A seat, counted from 0. */
                seat: number;
                /** @description A seat, counted from 0. */
                partner: number;
                giving: boolean;
            };
        };
        /**
         * DungeonTradedEvent
         * @description A card changes hands.
         */
        DungeonTradedEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /** Format: date-time */
            at: string;
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "dungeon.traded";
            data: {
                /** @description A seat, counted from 0. */
                from: number;
                /** @description A seat, counted from 0. */
                to: number;
                card: string;
            };
        };
        /** DungeonTurn */
        DungeonTurn: {
            /** @description A seat, counted from 0. */
            seat: number;
            stepsTaken: number;
            hasDrawn: boolean;
            boosts: {
                speed: number;
                attack: number;
                damage: number;
            };
            halted: boolean;
            used: string[];
            traded: string[];
            sprung: {
                /** @description A seat, counted from 0. */
                seat: number;
                card: string;
            }[];
            /** @description Damage from cards, which each foe recovers unless it is attacked this turn. */
            struck?: {
                foe: string;
                amount: number;
            }[];
        };
        /**
         * DungeonTurnAction
         * @description Chooses the orientation of a room or monster that is being placed or twisted.
         */
        DungeonTurnAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "dungeon.turn";
            cell: components["schemas"]["DungeonCell"];
            /** @description Clockwise from upright. */
            quarterTurns: number;
        };
        /**
         * DungeonTurnBeganEvent
         * @description A turn begins.
         */
        DungeonTurnBeganEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /** Format: date-time */
            at: string;
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "dungeon.turn-began";
            data: {
                /** @description A seat, counted from 0. */
                seat: number;
            };
        };
        /**
         * DungeonTurnEndedEvent
         * @description A player ends a turn without attacking.
         */
        DungeonTurnEndedEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /** Format: date-time */
            at: string;
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "dungeon.turn-ended";
            data: {
                /** @description A seat, counted from 0. */
                seat: number;
            };
        };
        /**
         * DungeonUpgradeChangedEvent
         * @description Worn equipment's upgrade begins or ends.
         */
        DungeonUpgradeChangedEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /** Format: date-time */
            at: string;
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "dungeon.upgrade-changed";
            data: {
                /** @description A seat, counted from 0. */
                seat: number;
                card: string;
                /** @description Whether its upgraded powers apply from now on. */
                upgraded: boolean;
            };
        };
        /** DungeonUpgradeCondition */
        DungeonUpgradeCondition: {
            /** @constant */
            kind: "boss-awake";
        } | {
            /** @constant */
            kind: "wounded";
            amount: number;
        } | {
            /** @constant */
            kind: "cleared-lairs";
            count: number;
        } | {
            /** @constant */
            kind: "total-rooms";
            count: number;
        };
        /**
         * DungeonUseAction
         * @description Uses the ability of an adventurer, equipment or room.
         */
        DungeonUseAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "dungeon.use";
            source: string;
        };
        /** DungeonView */
        DungeonView: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "dungeon";
            round: number;
            roundLimit: number;
            /** @description Until `roundLimit` is over, counting the round in play. */
            roundsLeft: number;
            /** @description Whether the game is running, with at most three rounds left. */
            roundLimitNear: boolean;
            /** @description Whole rounds in a row with no draw, build, attack or move. They carry no penalty. */
            idleRounds: number;
            /**
             * @description `normal` plays the pack's numbers as written. `easy` and `hard` adjust those of the boss and the monsters.
             * @default normal
             * @enum {string}
             */
            difficulty: "easy" | "normal" | "hard";
            order: number[];
            turn: components["schemas"]["DungeonTurn"] | null;
            pending: components["schemas"]["DungeonPending"] | null;
            rooms: components["schemas"]["DungeonRoom"][];
            monsters: components["schemas"]["DungeonActiveMonster"][];
            boss: components["schemas"]["DungeonBossState"];
            party: components["schemas"]["DungeonMember"][];
            /** @description The viewer's own cards, in the order that commands number them. */
            hand: components["schemas"]["DungeonCardText"][];
            deck: number;
            /** @description Bottom card first. */
            burnPile: string[];
        };
        /**
         * DungeonWoundedEvent
         * @description An adventurer or its armor takes damage.
         */
        DungeonWoundedEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /** Format: date-time */
            at: string;
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "dungeon.wounded";
            data: {
                /** @description A seat, counted from 0. */
                seat: number;
                /** @enum {string} */
                on: "armor" | "health";
                amount: number;
                left: number;
            };
        };
        /**
         * EmptyView
         * @description The view of a game that has not started.
         */
        EmptyView: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "empty";
            hand: {
                id: string;
                name: string;
            }[];
        };
        /** EscapeActionCard */
        EscapeActionCard: {
            id: string;
            name: string;
            copies: number;
            /** @description Resolved in order. An effect that cannot apply is skipped. */
            effects: components["schemas"]["EscapeEffect"][];
            /** @description Generated from the other fields when a pack is returned. Never stored. */
            readonly text?: string;
            /** @description The name that players type in commands. */
            nickname: string;
            when: components["schemas"]["EscapeMoment"][];
        };
        /**
         * EscapeActivateAction
         * @description Starts a boggart's round and rolls its dice.
         */
        EscapeActivateAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "escape.activate";
            boggart: components["schemas"]["EscapeFigureId"];
        };
        /**
         * EscapeAttackAction
         * @description Attacks the foe on a square.
         */
        EscapeAttackAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "escape.attack";
            /** @enum {string} */
            die: "hit" | "critical";
            square: components["schemas"]["EscapeSquare"];
        };
        /**
         * EscapeAttackedEvent
         * @description An attack is declared.
         */
        EscapeAttackedEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /** Format: date-time */
            at: string;
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "escape.attacked";
            data: {
                boggart: components["schemas"]["EscapeFigureId"];
                target: components["schemas"]["EscapeFigureId"];
                damage: number;
                /** @description Where the boggart stands. */
                from?: string;
                /** @description The square that it aims at. */
                to?: string;
                /**
                 * @description The die that paid. It is repeated if an amulet gives the attack a new target.
                 * @enum {string}
                 */
                die?: "hit" | "critical";
                /** @description The dice that the boggart has still to spend. Empty outside its own round. */
                diceLeft?: components["schemas"]["EscapeFace"][];
            };
        };
        /**
         * EscapeBlockAction
         * @description Spends a shield token to stop 1 damage.
         */
        EscapeBlockAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "escape.block";
        };
        /**
         * EscapeBlockedEvent
         * @description A shield token stops 1 damage.
         */
        EscapeBlockedEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /** Format: date-time */
            at: string;
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "escape.blocked";
            data: {
                boggart: components["schemas"]["EscapeFigureId"];
                /** @description The shield tokens that the boggart has left. */
                shields?: number;
            };
        };
        /** EscapeBoggart */
        EscapeBoggart: {
            id: components["schemas"]["EscapeFigureId"];
            /** @description A seat, counted from 0. */
            seat: number;
            kind: string;
            /** @enum {string} */
            status: "running" | "escaped" | "swallowed" | "killed" | "lost";
            /** @description null once it has left the sewer. */
            square: components["schemas"]["EscapeSquare"] | null;
            health: number;
            shields: number;
            goods: number;
            /** @description Whether it has had its round this turn. */
            hasGone: boolean;
            /** @description It cannot step for the rest of this round. */
            stuck: boolean;
            /** @description It rolls one die fewer this turn. */
            slowed: boolean;
            /** @description It rolls one die fewer next turn. */
            slowedNext: boolean;
        };
        /** EscapeBoggartKind */
        EscapeBoggartKind: {
            id: string;
            name: string;
            /** @description Its mark on the text board. */
            letter: string;
            dice: number;
            health: number;
            maxShields: number;
            /** @description null means no limit. */
            maxGoods: number | null;
            special: ("shove" | "reroll-shield") | null;
        };
        /**
         * EscapeBoggedDownEvent
         * @description A boggart can take no more steps this round, and has a die fewer next turn.
         */
        EscapeBoggedDownEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /** Format: date-time */
            at: string;
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "escape.bogged-down";
            data: {
                boggart: components["schemas"]["EscapeFigureId"];
            };
        };
        /**
         * EscapeBoostAction
         * @description Takes the step that a boost gives.
         */
        EscapeBoostAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "escape.boost";
            to: components["schemas"]["EscapeSquare"];
        };
        /** EscapeCard */
        EscapeCard: {
            id: string;
            name: string;
            text: string;
        };
        /**
         * EscapeCardPlayedEvent
         * @description An action card is played.
         */
        EscapeCardPlayedEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /** Format: date-time */
            at: string;
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "escape.card-played";
            data: {
                /** @description A seat, counted from 0. */
                seat: number;
                card: string;
                boggart: components["schemas"]["EscapeFigureId"];
            };
        };
        /**
         * EscapeCardsDrawnEvent
         * @description A gang draws action cards.
         */
        EscapeCardsDrawnEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /** Format: date-time */
            at: string;
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "escape.cards-drawn";
            data: {
                /** @description A seat, counted from 0. */
                seat: number;
                count: number;
                /** @description Only the seat that drew them sees them. */
                cards: string[] | null;
            };
        };
        /**
         * EscapeDecoyAction
         * @description Chooses where a Decoy sends the Ooze.
         */
        EscapeDecoyAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "escape.decoy";
            to: components["schemas"]["EscapeSquare"];
        };
        /**
         * EscapeDieChangedEvent
         * @description A die is rerolled, or changed by a card.
         */
        EscapeDieChangedEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /** Format: date-time */
            at: string;
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "escape.die-changed";
            data: {
                figure: components["schemas"]["EscapeFigureId"];
                from: components["schemas"]["EscapeFace"];
                to: components["schemas"]["EscapeFace"];
                rolled: boolean;
            };
        };
        /**
         * EscapeDiedEvent
         * @description A figure leaves the game.
         */
        EscapeDiedEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /** Format: date-time */
            at: string;
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "escape.died";
            data: {
                figure: components["schemas"]["EscapeFigureId"];
                /** @enum {string} */
                cause: "wounds" | "fall" | "swallowed" | "time";
                square: components["schemas"]["EscapeSquare"];
                goods: number;
            };
        };
        /**
         * EscapeEdgeReachedEvent
         * @description A boggart steps off the far edge.
         */
        EscapeEdgeReachedEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /** Format: date-time */
            at: string;
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "escape.edge-reached";
            data: {
                boggart: components["schemas"]["EscapeFigureId"];
                /** @description Where the boggart stands. */
                from?: string;
                /** @description The square that it aims at. */
                to?: string;
                /**
                 * @description What paid for the step: a hit, a critical, the `second-step` of a critical, two `shields`, a card's `free` step or a `boost`. Every event of one step repeats it.
                 * @enum {string}
                 */
                die?: "free" | "hit" | "critical" | "shields" | "second-step" | "boost";
                /** @description The dice that the boggart has still to spend. Empty outside its own round. */
                diceLeft?: components["schemas"]["EscapeFace"][];
            };
        };
        /** EscapeEffect */
        EscapeEffect: {
            /** @constant */
            kind: "prevent-damage";
            amount: number;
        } | {
            /** @constant */
            kind: "cancel-push";
        } | {
            /** @constant */
            kind: "divert-ooze";
        } | {
            /** @constant */
            kind: "extra-steps";
            amount: number;
        } | {
            /** @constant */
            kind: "diagonal-step";
        } | {
            /** @constant */
            kind: "extra-damage";
            amount: number;
        } | {
            /** @constant */
            kind: "reach";
            squares: number;
        } | {
            /** @constant */
            kind: "reroll";
        } | {
            /** @constant */
            kind: "change-die";
            from: components["schemas"]["EscapeFace"];
            to: components["schemas"]["EscapeFace"];
        } | {
            /** @constant */
            kind: "swap";
        } | {
            /** @constant */
            kind: "teleport";
        } | {
            /** @constant */
            kind: "gain-goods";
            amount: number;
        } | {
            /** @constant */
            kind: "damage";
            amount: number;
        } | {
            /** @constant */
            kind: "draw-card";
        } | {
            /** @constant */
            kind: "boost";
        } | {
            /** @constant */
            kind: "bog-down";
        } | {
            /** @constant */
            kind: "die";
        };
        /**
         * EscapeEndAction
         * @description Ends the round.
         */
        EscapeEndAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "escape.end";
        };
        /**
         * EscapeEscapedEvent
         * @description A boggart reaches the Warrens.
         */
        EscapeEscapedEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /** Format: date-time */
            at: string;
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "escape.escaped";
            data: {
                boggart: components["schemas"]["EscapeFigureId"];
                goods: number;
            };
        };
        /**
         * EscapeFace
         * @enum {string}
         */
        EscapeFace: "hit" | "critical" | "shield" | "blank";
        /**
         * EscapeFigureId
         * @description A gang's colour and a kind of boggart, or `ooze`.
         * @example red-brute
         */
        EscapeFigureId: string;
        /**
         * EscapeFiguresPlacedEvent
         * @description The boggarts and the Ooze take their starting squares.
         */
        EscapeFiguresPlacedEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /** Format: date-time */
            at: string;
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "escape.figures-placed";
            data: {
                boggarts: {
                    id: components["schemas"]["EscapeFigureId"];
                    /** @description A seat, counted from 0. */
                    seat: number;
                    kind: string;
                    square: components["schemas"]["EscapeSquare"];
                    health: number;
                    goods: number;
                }[];
                ooze: {
                    square: components["schemas"]["EscapeSquare"];
                    health: number;
                    /** @description Its player, or null if it is mindless. */
                    seat: number | null;
                };
            };
        };
        /**
         * EscapeFinishedEvent
         * @description The game ends.
         */
        EscapeFinishedEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /** Format: date-time */
            at: string;
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "escape.finished";
            data: {
                /** @enum {string} */
                ending: "gang" | "ooze" | "nobody";
                winners: number[];
                /** @description What each gang brought out. */
                scores: {
                    /** @description A seat, counted from 0. */
                    seat: number;
                    goods: number;
                    boggarts: number;
                }[];
                /** @description The Ooze's score. It does not decide who wins. */
                ooze?: {
                    /** @description Its player, or null if it was mindless. */
                    seat: number | null;
                    /** @description The boggarts that it swallowed. */
                    swallowed: number;
                };
            };
        };
        /** EscapeGang */
        EscapeGang: {
            /** @description A seat, counted from 0. */
            seat: number;
            /** @enum {string} */
            colour: "red" | "green" | "blue";
            cards: number;
            goodsOut: number;
            boggartsOut: number;
        };
        /**
         * EscapeGoodsTakenEvent
         * @description A boggart gains goods. `count` is 0 if it is full or the tokens have run out.
         */
        EscapeGoodsTakenEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /** Format: date-time */
            at: string;
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "escape.goods-taken";
            data: {
                boggart: components["schemas"]["EscapeFigureId"];
                count: number;
                goods: number;
                /**
                 * @description The boggart's own square, or the spare tokens.
                 * @enum {string}
                 */
                source?: "floor" | "supply";
            };
        };
        /**
         * EscapeInitiativeRolledEvent
         * @description A gang rolls for initiative.
         */
        EscapeInitiativeRolledEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /** Format: date-time */
            at: string;
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "escape.initiative-rolled";
            data: {
                /** @description A seat, counted from 0. */
                seat: number;
                dice: components["schemas"]["EscapeFace"][];
            };
        };
        /**
         * EscapeInitiativeWonEvent
         * @description The playing order is settled.
         */
        EscapeInitiativeWonEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /** Format: date-time */
            at: string;
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "escape.initiative-won";
            data: {
                /** @description A seat, counted from 0. */
                seat: number;
                /** @description The gangs' seats in playing order. */
                order?: number[];
            };
        };
        /**
         * EscapeLayAction
         * @description Lays a sewer tile with this face up.
         */
        EscapeLayAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "escape.lay";
            tile: string;
        };
        /**
         * EscapeMoment
         * @description When an action card can be played.
         * @enum {string}
         */
        EscapeMoment: "own-round" | "any-choice" | "before-attack" | "before-damage" | "before-push" | "before-swallow";
        /**
         * EscapeMoveAction
         * @description Steps one square, pushing any boggart there.
         */
        EscapeMoveAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "escape.move";
            /**
             * @description What pays for the step: a card's free step, a die, a pair of shield dice, or the rest of a critical.
             * @enum {string}
             */
            die: "free" | "hit" | "critical" | "shields" | "second-step";
            to: components["schemas"]["EscapeSquare"];
        };
        /**
         * EscapeMovedEvent
         * @description A boggart steps.
         */
        EscapeMovedEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /** Format: date-time */
            at: string;
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "escape.moved";
            data: {
                boggart: components["schemas"]["EscapeFigureId"];
                from: components["schemas"]["EscapeSquare"];
                to: components["schemas"]["EscapeSquare"];
                /**
                 * @description What paid for the step: a hit, a critical, the `second-step` of a critical, two `shields`, a card's `free` step or a `boost`. Every event of one step repeats it.
                 * @enum {string}
                 */
                die?: "free" | "hit" | "critical" | "shields" | "second-step" | "boost";
                /** @description The dice that the boggart has still to spend. Empty outside its own round. */
                diceLeft?: components["schemas"]["EscapeFace"][];
            };
        };
        /**
         * EscapeOozeAteEvent
         * @description The Ooze eats what lies on a square.
         */
        EscapeOozeAteEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /** Format: date-time */
            at: string;
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "escape.ooze-ate";
            data: {
                square: components["schemas"]["EscapeSquare"];
                goods: number;
                rubble: boolean;
            };
        };
        /**
         * EscapeOozeDecoyedEvent
         * @description A Decoy turns the Ooze aside.
         */
        EscapeOozeDecoyedEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /** Format: date-time */
            at: string;
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "escape.ooze-decoyed";
            data: {
                to: components["schemas"]["EscapeSquare"];
            };
        };
        /**
         * EscapeOozeLungedEvent
         * @description The Ooze is about to swallow a boggart.
         */
        EscapeOozeLungedEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /** Format: date-time */
            at: string;
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "escape.ooze-lunged";
            data: {
                boggart: components["schemas"]["EscapeFigureId"];
                square: components["schemas"]["EscapeSquare"];
            };
        };
        /**
         * EscapeOozeMoveAction
         * @description Moves the Ooze one square.
         */
        EscapeOozeMoveAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "escape.ooze-move";
            to: components["schemas"]["EscapeSquare"];
        };
        /**
         * EscapeOozeMovedEvent
         * @description The Ooze moves.
         */
        EscapeOozeMovedEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /** Format: date-time */
            at: string;
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "escape.ooze-moved";
            data: {
                from: components["schemas"]["EscapeSquare"];
                path: components["schemas"]["EscapeSquare"][];
            };
        };
        /**
         * EscapeOozeOfferedEvent
         * @description A seat with no boggarts takes or declines the Ooze.
         */
        EscapeOozeOfferedEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /** Format: date-time */
            at: string;
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "escape.ooze-offered";
            data: {
                /** @description A seat, counted from 0. */
                seat: number;
                taken: boolean;
            };
        };
        /** EscapeOptions */
        EscapeOptions: {
            /**
             * @description The last seat plays the Ooze. With four seats it always does.
             * @default false
             */
            oozePlayer?: boolean;
            /**
             * @description Tiles between the starter and the exit.
             * @default 3
             */
            middleTiles?: number;
            /**
             * @description After this many turns, whoever is still in the sewer is lost.
             * @default 50
             */
            turnLimit?: number;
            /**
             * @description With "alternate", gangs move one boggart each in turn, as printed. "gang" is a house rule: a gang's boggarts all go in a row, so a game by post has fewer waits.
             * @default alternate
             * @enum {string}
             */
            turnOrder?: "alternate" | "gang";
        };
        /** EscapePack */
        EscapePack: {
            /**
             * @default 1
             * @constant
             */
            format: 1;
            name: string;
            /**
             * @description Says which parts of the pack differ from the published game.
             * @default
             */
            standIns: string;
            die: components["schemas"]["EscapeFace"][];
            goodsTokens: number;
            startingCards: number;
            startingGoods: number;
            /** @description In starting order, front to back. */
            boggarts: components["schemas"]["EscapeBoggartKind"][];
            ooze: {
                dice: number;
                health: number;
                rerollBeyond: number;
            };
            tiles: {
                /** @description The faces of one tile. */
                starter: components["schemas"]["EscapeTileFace"][];
                middle: components["schemas"]["EscapeTileFace"][][];
                /** @description The faces of one tile. */
                exit: components["schemas"]["EscapeTileFace"][];
            };
            actionCards: components["schemas"]["EscapeActionCard"][];
            tileCards: components["schemas"]["EscapeTileCard"][];
        };
        /**
         * EscapePassAction
         * @description Declines to answer, to take a boost or to take the Ooze.
         */
        EscapePassAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "escape.pass";
        };
        /**
         * EscapePending
         * @description The unresolved action that the game is asking about, and the boggart that it affects.
         */
        EscapePending: {
            /** @enum {string} */
            kind: "damage" | "push" | "swallow" | "boost" | "swap" | "teleport" | "decoy" | "reroll";
            boggart: components["schemas"]["EscapeFigureId"];
            damage: number | null;
            /** @description Where a push is aimed, once chosen. */
            to: components["schemas"]["EscapeSquare"] | null;
        };
        /**
         * EscapePlayAction
         * @description Plays an action card for a boggart.
         */
        EscapePlayAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "escape.play";
            card: string;
            boggart: components["schemas"]["EscapeFigureId"];
        };
        /**
         * EscapePreyChosenEvent
         * @description The mindless Ooze picks its prey.
         */
        EscapePreyChosenEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /** Format: date-time */
            at: string;
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "escape.prey-chosen";
            data: {
                boggart: components["schemas"]["EscapeFigureId"];
            };
        };
        /**
         * EscapePreyRolledEvent
         * @description A die settles a tie between prey.
         */
        EscapePreyRolledEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /** Format: date-time */
            at: string;
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "escape.prey-rolled";
            data: {
                boggart: components["schemas"]["EscapeFigureId"];
                die: components["schemas"]["EscapeFace"];
            };
        };
        /**
         * EscapePushAction
         * @description Chooses where a pushed boggart goes.
         */
        EscapePushAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "escape.push";
            to: components["schemas"]["EscapeSquare"];
        };
        /**
         * EscapePushAimedEvent
         * @description A push waits for an answer.
         */
        EscapePushAimedEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /** Format: date-time */
            at: string;
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "escape.push-aimed";
            data: {
                boggart: components["schemas"]["EscapeFigureId"];
                target: components["schemas"]["EscapeFigureId"];
                to: components["schemas"]["EscapeSquare"];
            };
        };
        /**
         * EscapePushBeganEvent
         * @description A boggart starts to push another.
         */
        EscapePushBeganEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /** Format: date-time */
            at: string;
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "escape.push-began";
            data: {
                boggart: components["schemas"]["EscapeFigureId"];
                target: components["schemas"]["EscapeFigureId"];
                enters: boolean;
                /** @description Where the boggart stands. */
                from?: string;
                /** @description The square that it aims at. */
                to?: string;
                /**
                 * @description What paid for the step: a hit, a critical, the `second-step` of a critical, two `shields`, a card's `free` step or a `boost`. Every event of one step repeats it.
                 * @enum {string}
                 */
                die?: "free" | "hit" | "critical" | "shields" | "second-step" | "boost";
                /**
                 * @description In place of `die`, for a shove: a shield die or a shield token.
                 * @enum {string}
                 */
                pay?: "die" | "token";
                /** @description The dice that the boggart has still to spend. Empty outside its own round. */
                diceLeft?: components["schemas"]["EscapeFace"][];
                /** @description The shield tokens that the boggart has left. */
                shields?: number;
            };
        };
        /**
         * EscapePushedEvent
         * @description A push is completed. `square` is where the pusher stood.
         */
        EscapePushedEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /** Format: date-time */
            at: string;
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "escape.pushed";
            data: {
                boggart: components["schemas"]["EscapeFigureId"];
                square: components["schemas"]["EscapeSquare"];
                target: components["schemas"]["EscapeFigureId"];
                from: components["schemas"]["EscapeSquare"];
                to: components["schemas"]["EscapeSquare"];
                /** @description Whether the pusher takes the emptied square. */
                enters: boolean;
                ontoRubble: boolean;
            };
        };
        /**
         * EscapeRerollAction
         * @description Rolls an unspent die again.
         */
        EscapeRerollAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "escape.reroll";
            die: components["schemas"]["EscapeFace"];
        };
        /**
         * EscapeReshuffledEvent
         * @description The played cards become a new deck.
         */
        EscapeReshuffledEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /** Format: date-time */
            at: string;
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "escape.reshuffled";
            data: {
                count: number;
            };
        };
        /**
         * EscapeRolledEvent
         * @description A figure's round begins.
         */
        EscapeRolledEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /** Format: date-time */
            at: string;
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "escape.rolled";
            data: {
                figure: components["schemas"]["EscapeFigureId"];
                dice: components["schemas"]["EscapeFace"][];
                slowed: boolean;
            };
        };
        /** EscapeRound */
        EscapeRound: {
            boggart: components["schemas"]["EscapeFigureId"];
            /** @description Not yet spent. */
            dice: components["schemas"]["EscapeFace"][];
            /** @description The second step of a critical is still to come. */
            midStride: boolean;
            freeSteps: number;
            diagonals: number;
            extraDamage: number;
            reach: number;
        };
        /**
         * EscapeRoundEndedEvent
         * @description A player ends a round.
         */
        EscapeRoundEndedEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /** Format: date-time */
            at: string;
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "escape.round-ended";
            data: {
                figure: components["schemas"]["EscapeFigureId"];
            };
        };
        /**
         * EscapeRubbleSearchedEvent
         * @description A tile card is resolved.
         */
        EscapeRubbleSearchedEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /** Format: date-time */
            at: string;
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "escape.rubble-searched";
            data: {
                boggart: components["schemas"]["EscapeFigureId"];
                square: components["schemas"]["EscapeSquare"];
                card: string;
                fresh: boolean;
            };
        };
        /**
         * EscapeShieldAction
         * @description Turns a shield die into a shield token.
         */
        EscapeShieldAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "escape.shield";
        };
        /**
         * EscapeShieldTakenEvent
         * @description A boggart gains a shield token.
         */
        EscapeShieldTakenEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /** Format: date-time */
            at: string;
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "escape.shield-taken";
            data: {
                boggart: components["schemas"]["EscapeFigureId"];
                shields: number;
                /** @description The dice that the boggart has still to spend. Empty outside its own round. */
                diceLeft?: components["schemas"]["EscapeFace"][];
            };
        };
        /**
         * EscapeShoveAction
         * @description Pushes a neighbour without moving.
         */
        EscapeShoveAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "escape.shove";
            /** @enum {string} */
            pay: "die" | "token";
            square: components["schemas"]["EscapeSquare"];
        };
        /**
         * EscapeSquare
         * @description A row letter and a column number. Columns count leftward from the starter's back wall.
         * @example C7
         */
        EscapeSquare: string;
        /**
         * EscapeStayedEvent
         * @description A boggart gives up a step.
         */
        EscapeStayedEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /** Format: date-time */
            at: string;
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "escape.stayed";
            data: {
                boggart: components["schemas"]["EscapeFigureId"];
                square: components["schemas"]["EscapeSquare"];
            };
        };
        /**
         * EscapeStopAction
         * @description Gives up the second step of a critical.
         */
        EscapeStopAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "escape.stop";
        };
        /**
         * EscapeSwapAction
         * @description Chooses the boggart that an amulet swaps with.
         */
        EscapeSwapAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "escape.swap";
            boggart: components["schemas"]["EscapeFigureId"];
        };
        /**
         * EscapeSwappedEvent
         * @description Two boggarts trade squares.
         */
        EscapeSwappedEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /** Format: date-time */
            at: string;
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "escape.swapped";
            data: {
                boggart: components["schemas"]["EscapeFigureId"];
                target: components["schemas"]["EscapeFigureId"];
                from: components["schemas"]["EscapeSquare"];
                to: components["schemas"]["EscapeSquare"];
            };
        };
        /**
         * EscapeTakeOozeAction
         * @description Takes over the Ooze.
         */
        EscapeTakeOozeAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "escape.take-ooze";
        };
        /**
         * EscapeTeleportAction
         * @description Chooses the square that an amulet teleports to.
         */
        EscapeTeleportAction: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "escape.teleport";
            to: components["schemas"]["EscapeSquare"];
        };
        /**
         * EscapeTeleportedEvent
         * @description A boggart teleports.
         */
        EscapeTeleportedEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /** Format: date-time */
            at: string;
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "escape.teleported";
            data: {
                boggart: components["schemas"]["EscapeFigureId"];
                from: components["schemas"]["EscapeSquare"];
                to: components["schemas"]["EscapeSquare"];
            };
        };
        /** EscapeTileCard */
        EscapeTileCard: {
            id: string;
            name: string;
            copies: number;
            /** @description Resolved in order. An effect that cannot apply is skipped. */
            effects: components["schemas"]["EscapeEffect"][];
            /** @description Generated from the other fields when a pack is returned. Never stored. */
            readonly text?: string;
        };
        /** EscapeTileFace */
        EscapeTileFace: {
            id: string;
            name: string;
            /** @description As seen on the table, with the exit to the left: `.` floor, `#` wall, `^` rubble, `$` goods, `s` a boggart's start, `O` the Ooze's start, `E` exit. */
            rows: string[];
        };
        /**
         * EscapeTileLaidEvent
         * @description A sewer tile is laid.
         */
        EscapeTileLaidEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /** Format: date-time */
            at: string;
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "escape.tile-laid";
            data: {
                tile: string;
                /** @description The seat that chose it, or null during set-up. */
                seat: number | null;
                /** @description The face from row A down, in the marks of a pack's tile. Its lowest column is at the right. */
                rows?: string[];
                /** @description The columns laid before it. The last mark of each row is in column `offset` + 1. */
                offset?: number;
                /** @description The `$` squares that got a token. The supply can run out first. */
                goods?: components["schemas"]["EscapeSquare"][];
            };
        };
        /**
         * EscapeTurnBeganEvent
         * @description A new turn begins.
         */
        EscapeTurnBeganEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /** Format: date-time */
            at: string;
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "escape.turn-began";
            data: {
                turn: number;
            };
        };
        /** EscapeView */
        EscapeView: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "escape";
            turn: number;
            turnLimit: number;
            /**
             * @description The game's option. `gang` is a house rule.
             * @enum {string}
             */
            turnOrder: "alternate" | "gang";
            /** @description The gangs' seats in playing order. */
            order: number[];
            /** @description The laid faces, starter first. */
            tiles: string[];
            tilesToLay: number;
            /** @description The terrain from row A down, with column 1 at the right: `.` floor, `#` wall, `E` exit. */
            rows: string[];
            rubble: {
                square: components["schemas"]["EscapeSquare"];
                /** @description null until it is turned over. */
                card: components["schemas"]["EscapeCard"] | null;
            }[];
            goods: {
                square: components["schemas"]["EscapeSquare"];
                count: number;
            }[];
            goodsSupply: number;
            boggarts: components["schemas"]["EscapeBoggart"][];
            gangs: components["schemas"]["EscapeGang"][];
            ooze: {
                /** @description null once dead. */
                square: components["schemas"]["EscapeSquare"] | null;
                health: number;
                seat: number | null;
                /** @description The boggarts that it has swallowed: its score. */
                swallowed: number;
            };
            round: components["schemas"]["EscapeRound"] | null;
            oozeRound: {
                dice: components["schemas"]["EscapeFace"][];
                stepsLeft: number;
            } | null;
            pending: components["schemas"]["EscapePending"] | null;
            /** @description The viewer's own action cards. */
            hand: components["schemas"]["EscapeCard"][];
            actionDeck: number;
            /** @description Action cards played since the last shuffle. */
            played: string[];
            tileDeck: number;
        };
        /**
         * EscapeWastedEvent
         * @description A push or an attack has no effect.
         */
        EscapeWastedEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /** Format: date-time */
            at: string;
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "escape.wasted";
            data: {
                boggart: components["schemas"]["EscapeFigureId"];
                /** @enum {string} */
                what: "push" | "attack";
            };
        };
        /**
         * EscapeWoundedEvent
         * @description A figure takes damage. `damage` is 0 if all of it was stopped.
         */
        EscapeWoundedEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /** Format: date-time */
            at: string;
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "escape.wounded";
            data: {
                figure: components["schemas"]["EscapeFigureId"];
                damage: number;
                health: number;
                /** @description null if the damage came from a card, such as a trap. */
                attacker?: components["schemas"]["EscapeFigureId"] | null;
            };
        };
        /** Event */
        Event: components["schemas"]["GameJoinedEvent"] | components["schemas"]["GameLeftEvent"] | components["schemas"]["GameStartedEvent"] | components["schemas"]["GameAbandonedEvent"] | components["schemas"]["GameReplacedEvent"] | components["schemas"]["GameMessageEvent"] | components["schemas"]["GameTimedOutEvent"] | components["schemas"]["GameStoodInEvent"] | components["schemas"]["GameReturnedEvent"] | components["schemas"]["GamePausedEvent"] | components["schemas"]["GameResumedEvent"] | components["schemas"]["GameUndoneEvent"] | components["schemas"]["GameRewindAskedEvent"] | components["schemas"]["GameRewoundEvent"] | components["schemas"]["GameForkedEvent"] | components["schemas"]["EscapeTileLaidEvent"] | components["schemas"]["EscapeFiguresPlacedEvent"] | components["schemas"]["EscapeCardsDrawnEvent"] | components["schemas"]["EscapeReshuffledEvent"] | components["schemas"]["EscapeInitiativeRolledEvent"] | components["schemas"]["EscapeInitiativeWonEvent"] | components["schemas"]["EscapeTurnBeganEvent"] | components["schemas"]["EscapeRolledEvent"] | components["schemas"]["EscapeDieChangedEvent"] | components["schemas"]["EscapeRoundEndedEvent"] | components["schemas"]["EscapeMovedEvent"] | components["schemas"]["EscapeStayedEvent"] | components["schemas"]["EscapeEdgeReachedEvent"] | components["schemas"]["EscapeShieldTakenEvent"] | components["schemas"]["EscapePushBeganEvent"] | components["schemas"]["EscapePushAimedEvent"] | components["schemas"]["EscapePushedEvent"] | components["schemas"]["EscapeWastedEvent"] | components["schemas"]["EscapeAttackedEvent"] | components["schemas"]["EscapeBlockedEvent"] | components["schemas"]["EscapeWoundedEvent"] | components["schemas"]["EscapeBoggedDownEvent"] | components["schemas"]["EscapeDiedEvent"] | components["schemas"]["EscapeGoodsTakenEvent"] | components["schemas"]["EscapeRubbleSearchedEvent"] | components["schemas"]["EscapeCardPlayedEvent"] | components["schemas"]["EscapeSwappedEvent"] | components["schemas"]["EscapeTeleportedEvent"] | components["schemas"]["EscapeEscapedEvent"] | components["schemas"]["EscapePreyRolledEvent"] | components["schemas"]["EscapePreyChosenEvent"] | components["schemas"]["EscapeOozeMovedEvent"] | components["schemas"]["EscapeOozeAteEvent"] | components["schemas"]["EscapeOozeLungedEvent"] | components["schemas"]["EscapeOozeDecoyedEvent"] | components["schemas"]["EscapeOozeOfferedEvent"] | components["schemas"]["EscapeFinishedEvent"] | components["schemas"]["DungeonChosenEvent"] | components["schemas"]["DungeonArrivedEvent"] | components["schemas"]["DungeonFirstRolledEvent"] | components["schemas"]["DungeonRoundBeganEvent"] | components["schemas"]["DungeonRoundLimitNearEvent"] | components["schemas"]["DungeonTurnBeganEvent"] | components["schemas"]["DungeonTurnEndedEvent"] | components["schemas"]["DungeonMovedEvent"] | components["schemas"]["DungeonTookEvent"] | components["schemas"]["DungeonBuildingEvent"] | components["schemas"]["DungeonBuiltEvent"] | components["schemas"]["DungeonRoomTurnedEvent"] | components["schemas"]["DungeonShiftedEvent"] | components["schemas"]["DungeonMonsterPlacedEvent"] | components["schemas"]["DungeonMonsterTurnedEvent"] | components["schemas"]["DungeonMonsterLootedEvent"] | components["schemas"]["DungeonEquippedEvent"] | components["schemas"]["DungeonUpgradeChangedEvent"] | components["schemas"]["DungeonSnackedEvent"] | components["schemas"]["DungeonAbilityUsedEvent"] | components["schemas"]["DungeonBoostedEvent"] | components["schemas"]["DungeonHaltedEvent"] | components["schemas"]["DungeonBurnedEvent"] | components["schemas"]["DungeonShuffledEvent"] | components["schemas"]["DungeonTradeBeganEvent"] | components["schemas"]["DungeonCardAskedEvent"] | components["schemas"]["DungeonTradedEvent"] | components["schemas"]["DungeonDeclinedEvent"] | components["schemas"]["DungeonAttackedEvent"] | components["schemas"]["DungeonAssistedEvent"] | components["schemas"]["DungeonRolledEvent"] | components["schemas"]["DungeonRollChangedEvent"] | components["schemas"]["DungeonRollSettledEvent"] | components["schemas"]["DungeonFoeDamagedEvent"] | components["schemas"]["DungeonFoeHealedEvent"] | components["schemas"]["DungeonMonsterDefeatedEvent"] | components["schemas"]["DungeonHitEvent"] | components["schemas"]["DungeonWoundedEvent"] | components["schemas"]["DungeonHealedEvent"] | components["schemas"]["DungeonKnockedOutEvent"] | components["schemas"]["DungeonBossWokeEvent"] | components["schemas"]["DungeonFinishedEvent"];
        /**
         * EventList
         * @example {
         *       "events": [
         *         {
         *           "seq": 10,
         *           "version": 2,
         *           "type": "escape.rolled",
         *           "text": "Ada's Scavenger rolls hit, shield, shield.",
         *           "at": "2026-01-02T19:00:00.000Z",
         *           "data": {
         *             "figure": "red-scavenger",
         *             "dice": [
         *               "hit",
         *               "shield",
         *               "shield"
         *             ],
         *             "slowed": false
         *           }
         *         }
         *       ],
         *       "next": null
         *     }
         */
        EventList: {
            events: components["schemas"]["Event"][];
            /** @description Pass it as `after` to get the next page. Null on the last page. */
            next: number | null;
        };
        /** Fault */
        Fault: {
            /** @description A JSON Pointer into the body, or the name of a parameter or header. */
            pointer: string;
            detail: string;
            /** @description The line number, from 1, if a pack was sent as text. */
            line?: number;
            /** @description With `invalid-pack`: a suggested fix. */
            fix?: string;
        };
        /** ForkOf */
        ForkOf: {
            gameId: string;
            version: number;
        };
        /**
         * ForkRequest
         * @description The default `visibility` is `private`.
         */
        ForkRequest: {
            /** @description The version to start from. Default: the current one. */
            version?: number;
            /** @description The seat to play. Default: the caller's seat, or 0 for a spectator. */
            seat?: number;
            level?: components["schemas"]["BotLevel"];
            /** @description Default: the ruleset's name, or for a fork the original game's name. */
            name?: string;
            visibility?: components["schemas"]["Visibility"];
            /** @description The same seed, seats and actions give the same game. Setting it marks the game `practice`. */
            seed?: string;
        };
        /**
         * Game
         * @example {
         *       "id": "f7Bq2Lx9Ve4Nc8Ry1Wd5Ks",
         *       "ruleset": "escape",
         *       "name": "Friday game",
         *       "status": "active",
         *       "version": 2,
         *       "practice": true,
         *       "imported": false,
         *       "forkOf": null,
         *       "visibility": "unlisted",
         *       "host": {
         *         "id": "q3Zk8mW1xT5bN7cV2hJ9dL",
         *         "name": "Ada"
         *       },
         *       "ref": null,
         *       "options": {
         *         "oozePlayer": false,
         *         "middleTiles": 3,
         *         "turnLimit": 50,
         *         "turnOrder": "alternate"
         *       },
         *       "pack": "0ba9738be94da226aabebf1cfe3d3b2f",
         *       "clock": null,
         *       "deadline": null,
         *       "paused": false,
         *       "seats": [
         *         {
         *           "seat": 0,
         *           "kind": "human",
         *           "name": "Ada",
         *           "playerId": "q3Zk8mW1xT5bN7cV2hJ9dL",
         *           "sharesOwnerWith": []
         *         }
         *       ],
         *       "you": 0,
         *       "waitingOn": [
         *         0
         *       ],
         *       "invite": null,
         *       "seedHash": "96cf46f9e9312ea9ad00f5f9e63b25643f701246357068549a6c2ea3d163bf1e",
         *       "result": null,
         *       "createdAt": "2026-01-02T19:00:00.000Z",
         *       "updatedAt": "2026-01-02T19:00:00.000Z",
         *       "prompt": {
         *         "id": "p2-0",
         *         "text": "Spend the Scavenger's dice: hit, shield, shield",
         *         "blocking": true
         *       },
         *       "legal": [
         *         {
         *           "action": {
         *             "type": "escape.move",
         *             "die": "hit",
         *             "to": "B6"
         *           },
         *           "command": "move B6",
         *           "label": "Move west to B6",
         *           "spot": "B6"
         *         },
         *         {
         *           "action": {
         *             "type": "escape.move",
         *             "die": "hit",
         *             "to": "C5"
         *           },
         *           "command": "move C5",
         *           "label": "Move south to C5",
         *           "spot": "C5"
         *         },
         *         {
         *           "action": {
         *             "type": "escape.move",
         *             "die": "hit",
         *             "to": "B4"
         *           },
         *           "command": "move B4",
         *           "label": "Move east to B4",
         *           "spot": "B4"
         *         },
         *         {
         *           "action": {
         *             "type": "escape.move",
         *             "die": "shields",
         *             "to": "B6"
         *           },
         *           "command": "move B6 shields",
         *           "label": "Move west to B6 for two shield dice",
         *           "spot": "B6"
         *         },
         *         {
         *           "action": {
         *             "type": "escape.move",
         *             "die": "shields",
         *             "to": "C5"
         *           },
         *           "command": "move C5 shields",
         *           "label": "Move south to C5 for two shield dice",
         *           "spot": "C5"
         *         },
         *         {
         *           "action": {
         *             "type": "escape.move",
         *             "die": "shields",
         *             "to": "B4"
         *           },
         *           "command": "move B4 shields",
         *           "label": "Move east to B4 for two shield dice",
         *           "spot": "B4"
         *         },
         *         {
         *           "action": {
         *             "type": "escape.shield"
         *           },
         *           "command": "shield",
         *           "label": "Take a shield token"
         *         },
         *         {
         *           "action": {
         *             "type": "escape.play",
         *             "card": "burst-of-speed",
         *             "boggart": "red-scavenger"
         *           },
         *           "command": "play burst",
         *           "label": "Play Burst of Speed: gain 1 free step"
         *         },
         *         {
         *           "action": {
         *             "type": "escape.end"
         *           },
         *           "command": "end",
         *           "label": "End the round"
         *         }
         *       ],
         *       "canUndo": false,
         *       "view": {
         *         "type": "escape",
         *         "turn": 1,
         *         "turnLimit": 50,
         *         "turnOrder": "alternate",
         *         "order": [
         *           0
         *         ],
         *         "tiles": [
         *           "drain",
         *           "sluice",
         *           "fork"
         *         ],
         *         "tilesToLay": 2,
         *         "rows": [
         *           "#..#######...#",
         *           "......#......#",
         *           ".##...........",
         *           "......#......#",
         *           "#..#######...#"
         *         ],
         *         "rubble": [
         *           {
         *             "square": "B7",
         *             "card": null
         *           },
         *           {
         *             "square": "D9",
         *             "card": null
         *           },
         *           {
         *             "square": "A12",
         *             "card": null
         *           },
         *           {
         *             "square": "E13",
         *             "card": null
         *           }
         *         ],
         *         "goods": [],
         *         "goodsSupply": 17,
         *         "boggarts": [
         *           {
         *             "id": "red-scavenger",
         *             "seat": 0,
         *             "kind": "scavenger",
         *             "status": "running",
         *             "square": "B5",
         *             "health": 2,
         *             "shields": 0,
         *             "goods": 1,
         *             "hasGone": true,
         *             "stuck": false,
         *             "slowed": false,
         *             "slowedNext": false
         *           },
         *           {
         *             "id": "red-brute",
         *             "seat": 0,
         *             "kind": "brute",
         *             "status": "running",
         *             "square": "C4",
         *             "health": 3,
         *             "shields": 0,
         *             "goods": 1,
         *             "hasGone": false,
         *             "stuck": false,
         *             "slowed": false,
         *             "slowedNext": false
         *           },
         *           {
         *             "id": "red-sprinter",
         *             "seat": 0,
         *             "kind": "sprinter",
         *             "status": "running",
         *             "square": "D3",
         *             "health": 1,
         *             "shields": 0,
         *             "goods": 1,
         *             "hasGone": false,
         *             "stuck": false,
         *             "slowed": false,
         *             "slowedNext": false
         *           }
         *         ],
         *         "gangs": [
         *           {
         *             "seat": 0,
         *             "colour": "red",
         *             "cards": 3,
         *             "goodsOut": 0,
         *             "boggartsOut": 0
         *           }
         *         ],
         *         "ooze": {
         *           "square": "C1",
         *           "health": 13,
         *           "seat": null,
         *           "swallowed": 0
         *         },
         *         "round": {
         *           "boggart": "red-scavenger",
         *           "dice": [
         *             "hit",
         *             "shield",
         *             "shield"
         *           ],
         *           "midStride": false,
         *           "freeSteps": 0,
         *           "diagonals": 0,
         *           "extraDamage": 0,
         *           "reach": 1
         *         },
         *         "oozeRound": null,
         *         "pending": null,
         *         "hand": [
         *           {
         *             "id": "burst-of-speed",
         *             "name": "Burst of Speed",
         *             "text": "In your own round: gain 1 free step."
         *           },
         *           {
         *             "id": "decoy",
         *             "name": "Decoy",
         *             "text": "When about to be swallowed: send the Ooze to another square beside it, where it stops."
         *           },
         *           {
         *             "id": "stand-your-ground",
         *             "name": "Stand Your Ground",
         *             "text": "When pushed: cancel the push."
         *           }
         *         ],
         *         "actionDeck": 24,
         *         "played": [],
         *         "tileDeck": 20
         *       }
         *     }
         */
        Game: {
            id: string;
            ruleset: string;
            name: string;
            status: components["schemas"]["GameStatus"];
            /** @description Increases with each public change of position. It is 0 in the lobby and 1 after set-up. */
            version: number;
            /** @description True if a player may know hidden information: the seed was chosen, or the game was rewound or forked. */
            practice: boolean;
            /** @description True if the game was imported from a verified record. */
            imported: boolean;
            /** @description Shown only with the token that created the fork. */
            forkOf: components["schemas"]["ForkOf"] | null;
            visibility: components["schemas"]["Visibility"];
            host: components["schemas"]["Host"];
            /** @description Shown only with the token that created the game. */
            ref: string | null;
            options: components["schemas"]["Options"];
            /** @description The id of its pack. */
            pack: string;
            clock: components["schemas"]["Clock"] | null;
            /** @description The earliest deadline of the seats in `waitingOn`. */
            deadline: string | null;
            /** @description True if every human player keeps timing out. The clocks are stopped until one returns. */
            paused: boolean;
            seats: components["schemas"]["Seat"][];
            /** @description The caller's seat; null for a spectator. */
            you: number | null;
            /** @description The seats that must act before the game can continue. */
            waitingOn: number[];
            /** @description Shown in the lobby to its host and players. */
            invite: string | null;
            /** @description SHA-256 of the seed that determines every roll and shuffle. */
            seedHash: string;
            result: components["schemas"]["Result"] | null;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            updatedAt: string;
            prompt: components["schemas"]["Prompt"] | null;
            legal: components["schemas"]["LegalAction"][];
            /** @description Whether the caller's last move can be undone. */
            canUndo: boolean;
            view: components["schemas"]["View"];
        };
        /**
         * GameAbandonedEvent
         * @description The host has cancelled the lobby, no human player is left, or the log is full.
         */
        GameAbandonedEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /** Format: date-time */
            at: string;
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "game.abandoned";
            data: Record<string, never>;
        };
        /**
         * GameForkedEvent
         * @description The game starts from another game's position.
         */
        GameForkedEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /** Format: date-time */
            at: string;
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "game.forked";
            data: {
                /** @description The seat whose hidden cards were kept. All others were dealt again. */
                keptFor: number | null;
            };
        };
        /**
         * GameJoinedEvent
         * @description A player or bot takes a seat.
         */
        GameJoinedEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /** Format: date-time */
            at: string;
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "game.joined";
            data: {
                /** @description A seat, counted from 0. */
                seat: number;
            };
        };
        /**
         * GameLeftEvent
         * @description A player leaves a seat.
         */
        GameLeftEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /** Format: date-time */
            at: string;
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "game.left";
            data: {
                /** @description A seat, counted from 0. */
                seat: number;
            };
        };
        /**
         * GameList
         * @example {
         *       "games": [
         *         {
         *           "id": "f7Bq2Lx9Ve4Nc8Ry1Wd5Ks",
         *           "ruleset": "escape",
         *           "name": "Friday game",
         *           "status": "active",
         *           "version": 2,
         *           "practice": true,
         *           "imported": false,
         *           "forkOf": null,
         *           "visibility": "unlisted",
         *           "host": {
         *             "id": "q3Zk8mW1xT5bN7cV2hJ9dL",
         *             "name": "Ada"
         *           },
         *           "ref": null,
         *           "options": {
         *             "oozePlayer": false,
         *             "middleTiles": 3,
         *             "turnLimit": 50,
         *             "turnOrder": "alternate"
         *           },
         *           "pack": "0ba9738be94da226aabebf1cfe3d3b2f",
         *           "clock": null,
         *           "deadline": null,
         *           "paused": false,
         *           "seats": [
         *             {
         *               "seat": 0,
         *               "kind": "human",
         *               "name": "Ada",
         *               "playerId": "q3Zk8mW1xT5bN7cV2hJ9dL",
         *               "sharesOwnerWith": []
         *             }
         *           ],
         *           "you": 0,
         *           "waitingOn": [
         *             0
         *           ],
         *           "invite": null,
         *           "seedHash": "96cf46f9e9312ea9ad00f5f9e63b25643f701246357068549a6c2ea3d163bf1e",
         *           "result": null,
         *           "createdAt": "2026-01-02T19:00:00.000Z",
         *           "updatedAt": "2026-01-02T19:00:00.000Z"
         *         }
         *       ],
         *       "next": null
         *     }
         */
        GameList: {
            games: components["schemas"]["GameSummary"][];
            /** @description Pass it as `cursor` to get the next page. Null on the last page. */
            next: string | null;
        };
        /**
         * GameMessageEvent
         * @description A chat message.
         */
        GameMessageEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /** Format: date-time */
            at: string;
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "game.message";
            data: {
                /** @description A seat, counted from 0. */
                seat: number;
                text: string;
            };
        };
        /**
         * GamePausedEvent
         * @description Every human player has timed out three times in a row, so the clocks stop.
         */
        GamePausedEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /** Format: date-time */
            at: string;
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "game.paused";
            data: Record<string, never>;
        };
        /** GameRecord */
        GameRecord: {
            /** @constant */
            format: 1;
            /** @enum {string} */
            ruleset: "escape" | "dungeon";
            /** @description The game's name. */
            name: string;
            /** @enum {string} */
            status: "finished" | "abandoned";
            practice: boolean;
            /** @description Null if the game was abandoned. */
            winners: number[] | null;
            /** @description Every roll and shuffle was derived from it. */
            seed: string;
            /** @description SHA-256 of the seed, which the game showed from its start. */
            seedHash: string;
            /** @enum {string} */
            chanceMethod: "hmac-sha256-v1";
            /** @description The ruleset's options. */
            options: {
                [key: string]: unknown;
            };
            seatCount: number;
            tenures: components["schemas"]["RecordedTenure"][];
            moves: components["schemas"]["RecordedMove"][];
            /** @description Null if the game never started. */
            state: {
                [key: string]: unknown;
            } | null;
            stateFormat: number;
            /** @description A hash of the pack. */
            packId: string;
            /** @description The cards, tiles and dice that it was played with. */
            pack: {
                [key: string]: unknown;
            };
        };
        /**
         * GameReplacedEvent
         * @description A substitute replaces a seat's holder.
         */
        GameReplacedEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /** Format: date-time */
            at: string;
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "game.replaced";
            data: {
                /** @description A seat, counted from 0. */
                seat: number;
            };
        };
        /**
         * GameResumedEvent
         * @description The clocks run again.
         */
        GameResumedEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /** Format: date-time */
            at: string;
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "game.resumed";
            data: Record<string, never>;
        };
        /**
         * GameReturnedEvent
         * @description A player who had timed out is active again.
         */
        GameReturnedEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /** Format: date-time */
            at: string;
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "game.returned";
            data: {
                /** @description A seat, counted from 0. */
                seat: number;
            };
        };
        /**
         * GameRewindAskedEvent
         * @description A player votes to rewind.
         */
        GameRewindAskedEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /** Format: date-time */
            at: string;
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "game.rewind-asked";
            data: {
                /** @description A seat, counted from 0. */
                seat: number;
                toVersion: number;
            };
        };
        /**
         * GameRewoundEvent
         * @description Every human player has agreed, and the game is rewound.
         */
        GameRewoundEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /** Format: date-time */
            at: string;
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "game.rewound";
            data: {
                toVersion: number;
            };
        };
        /**
         * GameStartedEvent
         * @description The last seat is filled, and the game starts.
         */
        GameStartedEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /** Format: date-time */
            at: string;
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "game.started";
            data: Record<string, never>;
        };
        /**
         * GameStatus
         * @description `finished` and `abandoned` are final.
         * @enum {string}
         */
        GameStatus: "lobby" | "active" | "finished" | "abandoned";
        /**
         * GameStoodInEvent
         * @description A bot starts to play a turn for a human player.
         */
        GameStoodInEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /** Format: date-time */
            at: string;
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "game.stood-in";
            data: {
                /** @description A seat, counted from 0. */
                seat: number;
                /** @enum {string} */
                by: "caretaker" | "autopilot";
            };
        };
        /** GameSummary */
        GameSummary: {
            id: string;
            ruleset: string;
            name: string;
            status: components["schemas"]["GameStatus"];
            /** @description Increases with each public change of position. It is 0 in the lobby and 1 after set-up. */
            version: number;
            /** @description True if a player may know hidden information: the seed was chosen, or the game was rewound or forked. */
            practice: boolean;
            /** @description True if the game was imported from a verified record. */
            imported: boolean;
            /** @description Shown only with the token that created the fork. */
            forkOf: components["schemas"]["ForkOf"] | null;
            visibility: components["schemas"]["Visibility"];
            host: components["schemas"]["Host"];
            /** @description Shown only with the token that created the game. */
            ref: string | null;
            options: components["schemas"]["Options"];
            /** @description The id of its pack. */
            pack: string;
            clock: components["schemas"]["Clock"] | null;
            /** @description The earliest deadline of the seats in `waitingOn`. */
            deadline: string | null;
            /** @description True if every human player keeps timing out. The clocks are stopped until one returns. */
            paused: boolean;
            seats: components["schemas"]["Seat"][];
            /** @description The caller's seat; null for a spectator. */
            you: number | null;
            /** @description The seats that must act before the game can continue. */
            waitingOn: number[];
            /** @description Shown in the lobby to its host and players. */
            invite: string | null;
            /** @description SHA-256 of the seed that determines every roll and shuffle. */
            seedHash: string;
            result: components["schemas"]["Result"] | null;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            updatedAt: string;
        };
        /**
         * GameTimedOutEvent
         * @description A seat's time runs out.
         */
        GameTimedOutEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /** Format: date-time */
            at: string;
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "game.timed-out";
            data: {
                /** @description A seat, counted from 0. */
                seat: number;
            };
        };
        /**
         * GameUndoneEvent
         * @description A move is undone.
         */
        GameUndoneEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /** Format: date-time */
            at: string;
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "game.undone";
            data: {
                /** @description A seat, counted from 0. */
                seat: number;
                toVersion: number;
            };
        };
        /**
         * GameUpdate
         * @description A message of a player's stream: new events, and the current summary of their game.
         */
        GameUpdate: {
            /** @enum {string} */
            type: "game.updated";
            gameId: string;
            game: components["schemas"]["GameSummary"];
            events: components["schemas"]["Event"][];
        };
        /**
         * Goal
         * @description What to achieve, whatever the dice show. It can be a step of a plan, or a move.
         */
        Goal: {
            /** @description The typed form. Join several with `;` to make a plan. */
            command: string;
            /** @description The text for a button or a list. */
            label: string;
            /** @description Its place on the board: the `data-spot` of a shape in `board.svg`. */
            spot?: string;
            /** @description The spots that the figure would pass if nothing changed, starting with its own. */
            route?: string[];
            /** @description A heading to list it under. */
            group: string;
            /** @description True for goals that are too many for a menu. Offer them by their `spot`. */
            boardOnly?: boolean;
            /** @description True if it can be sent as a move now. Any other goal can only be planned. */
            playable?: boolean;
        };
        /** Health */
        Health: {
            /** @constant */
            status: "ok";
        };
        /**
         * Hint
         * @description An entry of `legal`.
         */
        Hint: {
            /** @description The id of the prompt that it answers. */
            prompt: string;
            action: components["schemas"]["Action"];
            /** @description The typed command for this action. */
            command: string;
            /** @description The text for a button. */
            label: string;
            /** @description Its place on the board: the `data-spot` of a shape in `board.svg`. */
            spot?: string;
        };
        /** Hook */
        Hook: {
            id: string;
            /** @description Null for a player's hook. */
            gameId: string | null;
            url: string;
            format: components["schemas"]["HookFormat"];
            types: components["schemas"]["HookType"][];
            /** @description False if the hook was switched off after failures. A test or a redelivery switches it back on. */
            active: boolean;
            offBecause: string | null;
            /** Format: date-time */
            createdAt: string;
        };
        /**
         * HookFormat
         * @description Signed Standard Webhooks JSON, or a formatted message for a Discord or Slack incoming webhook.
         * @enum {string}
         */
        HookFormat: "standard" | "discord" | "slack";
        /** HookList */
        HookList: {
            hooks: components["schemas"]["Hook"][];
        };
        /** HookTest */
        HookTest: {
            hookId: string;
        };
        /**
         * HookType
         * @enum {string}
         */
        HookType: "turn.waiting" | "turn.reminder" | "game.updated" | "game.finished";
        /** Host */
        Host: {
            id: string;
            name: string;
        };
        /** JoinRequest */
        JoinRequest: {
            /** @description The lobby's invite, or a substitute's invite. A public lobby needs none. */
            invite?: string;
        };
        /** LegalAction */
        LegalAction: {
            action: components["schemas"]["Action"];
            /** @description The typed command for this action. */
            command: string;
            /** @description The text for a button. */
            label: string;
            /** @description Its place on the board: the `data-spot` of a shape in `board.svg`. */
            spot?: string;
        };
        /**
         * MySeat
         * @description The caller, or with `as` a sub-player. `name` sets that sub-player's name.
         */
        MySeat: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            kind: "me";
            as?: string;
            /** @description Shown to other players. */
            name?: string;
        };
        /** NewGame */
        NewGame: {
            /** @enum {string} */
            ruleset: "escape" | "dungeon";
            seats: components["schemas"]["SeatRequest"][];
            /** @description Default: the ruleset's name, or for a fork the original game's name. */
            name?: string;
            options?: components["schemas"]["Options"];
            visibility?: components["schemas"]["Visibility"];
            /** @description The creator's own tag for finding the game later, such as a channel's id. */
            ref?: string;
            /** @description The same seed, seats and actions give the same game. Setting it marks the game `practice`. */
            seed?: string;
            /** @description A pack's id. Default: the ruleset's `packId`. */
            pack?: string;
            clock?: components["schemas"]["ClockRequest"];
        };
        /**
         * NewHook
         * @description Defaults: the `standard` format, and every type.
         */
        NewHook: {
            /** @description A public HTTPS address. */
            url: string;
            format?: components["schemas"]["HookFormat"];
            types?: components["schemas"]["HookType"][];
        };
        /** NewMessage */
        NewMessage: {
            text: string;
        };
        /** NewPack */
        NewPack: {
            /**
             * @description Default: inferred from the pack.
             * @enum {string}
             */
            ruleset?: "escape" | "dungeon";
            /**
             * @description An object, or YAML or JSON text. `GET /v1/rulesets/{id}/pack-schema` returns its schema.
             * @example {
             *       "extends": "escape",
             *       "name": "Slow Ooze",
             *       "ooze": {
             *         "dice": 2
             *       }
             *     }
             */
            pack: {
                [key: string]: unknown;
            } | string;
            /** @description Ignored, so that the response of `GET /v1/packs/{id}` can be posted back. */
            id?: unknown;
            /** @description Ignored, so that the response of `GET /v1/packs/{id}` can be posted back. */
            cards?: unknown;
        };
        /** NewPlan */
        NewPlan: {
            /** @description Up to 20 goals and commands, separated by `;` or new lines. */
            command: string;
            /** @description The ids of the `alerts` that stop the plan. Default: all of the game's. */
            stopOn?: string[];
            /** @description The version that the client saw, so that a double click does not plan a second turn. */
            version?: number;
        };
        /** NewPlayer */
        NewPlayer: {
            /** @description Shown to other players. */
            name: string;
            /** @description Required if the server has a registration key. It may be sent as the bearer token instead. */
            registrationKey?: string;
        };
        /** News */
        News: {
            gameId: string;
            name: string;
            ruleset: string;
            /** @description Sent only to the player hooks of the game's host and its owner. */
            ref: string | null;
            status: components["schemas"]["GameStatus"];
            version: number;
            waitingOn: number[];
            result: components["schemas"]["Result"] | null;
            /** @description Whose turn it is, in `turn.waiting` and `turn.reminder`. */
            seat: number | null;
            player: components["schemas"]["Addressee"] | null;
            /** @description That player's key, sent only to its own and its owner's player hooks. */
            as: string | null;
            deadline: string | null;
            /** @description The notification covers the events after this `seq`, up to `lastSeq`. */
            afterSeq: number;
            lastSeq: number;
            /** @description In `game.updated`: the last 50 at most, as a spectator sees them. */
            events?: components["schemas"]["Event"][];
            /** @description Plain text, with public facts only. */
            recap: string;
            link: string;
            planStopped?: components["schemas"]["PlanStop"];
        };
        /** NoBody */
        NoBody: Record<string, never>;
        /** Notification */
        Notification: {
            type: components["schemas"]["DeliveryType"];
            /** Format: date-time */
            timestamp: string;
            data: components["schemas"]["News"] | components["schemas"]["HookTest"];
        };
        /** Offer */
        Offer: {
            /** @description The substitute sends it to `join`. */
            invite: string;
        };
        /**
         * OnTimeout
         * @description `caretaker`: a bot plays the rest of the turn. `wait`: the time-out is logged and the game keeps waiting.
         * @enum {string}
         */
        OnTimeout: "caretaker" | "wait";
        /** OpenSeat */
        OpenSeat: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            kind: "open";
        };
        /** Options */
        Options: components["schemas"]["EscapeOptions"] | components["schemas"]["DungeonOptions"];
        /** Orders */
        Orders: {
            /**
             * @description How the seat answers out-of-turn prompts. `auto`: as the steady bot would. `ask`: the player is asked. `never`: it passes.
             * @enum {string}
             */
            reactions: "auto" | "ask" | "never";
            /** @description If true, a bot plays the seat, and the events show this. */
            autopilot: boolean;
            /**
             * @description `auto`: a move is made without asking if it is the only one that other players know of, such as ending a round with no dice left. Hidden cards are not counted as choices. Default: `ask`.
             * @enum {string}
             */
            forcedMoves: "ask" | "auto";
        };
        /**
         * OrdersChange
         * @description Omitted fields keep their values.
         */
        OrdersChange: {
            /**
             * @description How the seat answers out-of-turn prompts. `auto`: as the steady bot would. `ask`: the player is asked. `never`: it passes.
             * @enum {string}
             */
            reactions?: "auto" | "ask" | "never";
            /** @description If true, a bot plays the seat, and the events show this. */
            autopilot?: boolean;
            /**
             * @description `auto`: a move is made without asking if it is the only one that other players know of, such as ending a round with no dice left. Hidden cards are not counted as choices. Default: `ask`.
             * @enum {string}
             */
            forcedMoves?: "ask" | "auto";
        };
        /** Pack */
        Pack: components["schemas"]["EscapePack"] | components["schemas"]["DungeonPack"];
        /** PackFault */
        PackFault: {
            /** @description A JSON Pointer into the body. For a pack sent as text, it continues into the parsed pack. */
            pointer: string;
            detail: string;
            /** @description The line number, from 1, if the pack was sent as text. */
            line?: number;
            /** @description A suggested fix. */
            fix: string;
        };
        /** PackInfo */
        PackInfo: {
            /** @description A hash of the complete pack. Pass it as `pack` when creating a game. */
            id: string;
            ruleset: string;
            /** @description Every card of the pack, in a form that is the same for all rulesets. */
            cards: components["schemas"]["CardText"][];
            pack: components["schemas"]["Pack"];
        };
        /** PackReceipt */
        PackReceipt: {
            /** @description A hash of the complete pack. Pass it as `pack` when creating a game. */
            id: string;
            ruleset: string;
            /** @description Values that are valid but probably mistakes. */
            warnings: components["schemas"]["PackFault"][];
        };
        /**
         * Plan
         * @description Secret: only the holder of the seat gets it.
         */
        Plan: {
            /** @description What remains to be played, in order. */
            steps: components["schemas"]["PlanStep"][];
            /** @description The goals that the seat can set now. */
            goals: components["schemas"]["Goal"][];
            /** @description A `command` for a short plan. Null if nothing can be planned. */
            suggested: string | null;
            /** @description The steps of `suggested`. */
            suggestedSteps: components["schemas"]["PlanStep"][];
            /** @description Why the last plan stopped. It is cleared by the next plan or the next move. */
            stopped: components["schemas"]["PlanStop"] | null;
            /** @description The alerts that stop this plan. */
            stopOn: string[];
            /** @description All of the game's alerts. */
            alerts: components["schemas"]["PlanAlert"][];
        };
        /**
         * PlanAlert
         * @description Something that can happen in the game and stop a plan.
         */
        PlanAlert: {
            /** @description Its name in `stopOn`. */
            id: string;
            label: string;
        };
        /**
         * PlanStep
         * @description A goal or an ordinary command.
         */
        PlanStep: {
            /** @description The typed form. Join several with `;` to make a plan. */
            command: string;
            /** @description The text for a button or a list. */
            label: string;
            /** @description Its place on the board: the `data-spot` of a shape in `board.svg`. */
            spot?: string;
            /** @description The spots that the figure would pass if nothing changed, starting with its own. */
            route?: string[];
        };
        /**
         * PlanStop
         * @description Why a plan stopped. Notifications carry it only to its owner's player hooks.
         */
        PlanStop: {
            /** @description The step at which it stopped. */
            command: string;
            /** @description Why, as a sentence that can be shown to the player. */
            detail: string;
        };
        /** Problem */
        Problem: {
            /** @description A URI for the code. It does not resolve. */
            type: string;
            title: string;
            status: number;
            code: components["schemas"]["ProblemCode"];
            /** @description A message that can be shown to a player. */
            detail: string;
            /** @description With `invalid-request`, and with `invalid-pack` for a pack that fails validation. */
            errors?: components["schemas"]["Fault"][];
            /** @description With `illegal-action`, `ambiguous-command` and `not-your-turn`. */
            legal?: components["schemas"]["LegalAction"][];
            /** @description With `ambiguous-command`: the actions that match the command. */
            candidates?: components["schemas"]["LegalAction"][];
        };
        /**
         * ProblemCode
         * @description Stable. Later releases may add codes.
         * @enum {string}
         */
        ProblemCode: "invalid-request" | "unauthenticated" | "not-seated" | "forbidden" | "not-found" | "not-started" | "not-your-turn" | "stale-prompt" | "game-over" | "game-full" | "undo-blocked" | "not-finished" | "too-large" | "illegal-action" | "ambiguous-command" | "idempotency-key-reused" | "invalid-pack" | "invalid-hook" | "invalid-record" | "rate-limited" | "internal" | "unavailable";
        /** Profile */
        Profile: {
            id: string;
            name: string;
            /** @description A sub-player's key. */
            as: string | null;
        };
        /** ProfileChange */
        ProfileChange: {
            /** @description Shown to other players. */
            name: string;
        };
        /** Prompt */
        Prompt: {
            /** @description Send it as `prompt` with the action. It is unique within the game. */
            id: string;
            text: string;
            /** @description False if the game continues without an answer. */
            blocking: boolean;
        };
        /** RecordedMove */
        RecordedMove: {
            /** @description A version of the game. */
            version: number;
            /** @description The revision of the ruleset that the move was played under. Default: 1. */
            revision?: number;
            /** Format: date-time */
            at: string;
            seat: number | null;
            /** @description Standing orders count as the player. */
            by: ("player" | "bot" | "caretaker" | "autopilot" | "plan") | null;
            /** @description Null for the set-up, an undo, a rewind and other table events. */
            action: ({
                type: string;
            } & {
                [key: string]: unknown;
            }) | null;
            /** @description The numbers drawn from the seed. */
            drawn: number[];
            /** @description Unredacted. */
            events: ({
                type: string;
            } & {
                [key: string]: unknown;
            })[];
            /** @description The RFC 6902 patch that restores the state before this entry. */
            back: {
                /** @enum {string} */
                op: "add" | "remove" | "replace";
                path: string;
                value?: unknown;
            }[];
            backFormat: number;
        };
        /**
         * RecordedTenure
         * @description One period in which a player or bot held a seat. Events refer to it by its index in `tenures`.
         */
        RecordedTenure: {
            /** @description A seat, counted from 0. */
            seat: number;
            /** @description Null for a bot. */
            name: string | null;
            bot: components["schemas"]["BotLevel"] | null;
            /** @description A version of the game. */
            fromVersion: number;
            toVersion: number | null;
        };
        /** Result */
        Result: {
            winners: number[];
            summary: string;
        };
        /** RewindRequest */
        RewindRequest: {
            /** @description The version to rewind to. */
            version: number;
        };
        /** Ruleset */
        Ruleset: {
            id: string;
            name: string;
            credit: string;
            /** @description The rules in a few short paragraphs. */
            summary: string[];
            seats: {
                min: number;
                max: number;
            };
            /** @description A JSON Schema. */
            options: {
                [key: string]: unknown;
            };
            /** @description Every card of the pack, in a form that is the same for all rulesets. */
            cards: components["schemas"]["CardText"][];
            /** @description The latest revision of its rules, which every new move is played under. */
            revision: number;
            packId: string;
            pack: components["schemas"]["Pack"];
        };
        /** RulesetList */
        RulesetList: {
            rulesets: components["schemas"]["Ruleset"][];
        };
        /** Seat */
        Seat: {
            /** @description A seat, counted from 0. */
            seat: number;
            /** @enum {string} */
            kind: "human" | "bot" | "open";
            name: string;
            playerId?: string;
            level?: components["schemas"]["BotLevel"];
            /** @description A sub-player's key, shown only with its owner's token. */
            as?: string;
            /** @description Other seats that the same token can play. */
            sharesOwnerWith?: number[];
            /**
             * Format: date-time
             * @description Set while the seat's clock is running.
             */
            deadline?: string;
            /** @description The number of time-outs since its holder was last active. */
            timeouts?: number;
            /**
             * Format: date-time
             * @description Set while its holder is on holiday.
             */
            awayUntil?: string;
            /** @description The version that this seat has voted to rewind to. */
            rewindTo?: number;
        };
        /** SeatRequest */
        SeatRequest: components["schemas"]["MySeat"] | components["schemas"]["OpenSeat"] | components["schemas"]["BotSeat"];
        /**
         * Stopped
         * @description The command or goal at which a chain stopped. The moves before that were applied.
         */
        Stopped: {
            command: string;
            code: components["schemas"]["ProblemCode"];
            detail: string;
        };
        /** Ticket */
        Ticket: {
            ticket: string;
            /** Format: date-time */
            expiresAt: string;
        };
        /** UndoRequest */
        UndoRequest: {
            /** @description The version that the client saw, so that a double click undoes only one move. */
            version?: number;
        };
        /** View */
        View: components["schemas"]["EmptyView"] | components["schemas"]["EscapeView"] | components["schemas"]["DungeonView"];
        /**
         * Visibility
         * @description `private`: only its players may watch. `unlisted`: anyone with the id may watch. `public`: the game is listed, and anyone may watch it or join without an invite.
         * @enum {string}
         */
        Visibility: "private" | "unlisted" | "public";
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    checkHealth: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The process is up. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "ok"
                     *     }
                     */
                    "application/json": components["schemas"]["Health"];
                };
            };
        };
    };
    checkReady: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The database is available. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "ok"
                     *     }
                     */
                    "application/json": components["schemas"]["Health"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getMetrics: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The metrics. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/plain": string;
                };
            };
        };
    };
    createPlayer: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "name": "Ada"
                 *     }
                 */
                "application/json": components["schemas"]["NewPlayer"];
            };
        };
        responses: {
            /** @description The player, with its token. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "q3Zk8mW1xT5bN7cV2hJ9dL",
                     *       "name": "Ada",
                     *       "token": "tk_example"
                     *     }
                     */
                    "application/json": components["schemas"]["Credentials"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getMe: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request as this sub-player of the token's player. The sub-player is created on first use. */
                "Turnkeep-As"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The profile. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "q3Zk8mW1xT5bN7cV2hJ9dL",
                     *       "name": "Ada",
                     *       "as": null
                     *     }
                     */
                    "application/json": components["schemas"]["Profile"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    updateMe: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request as this sub-player of the token's player. The sub-player is created on first use. */
                "Turnkeep-As"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "name": "Ada L."
                 *     }
                 */
                "application/json": components["schemas"]["ProfileChange"];
            };
        };
        responses: {
            /** @description The updated profile. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "q3Zk8mW1xT5bN7cV2hJ9dL",
                     *       "name": "Ada",
                     *       "as": null
                     *     }
                     */
                    "application/json": components["schemas"]["Profile"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    replaceToken: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request as this sub-player of the token's player. The sub-player is created on first use. */
                "Turnkeep-As"?: string;
                /** @description A retry with the same key is not applied twice. Keys are kept for 48 hours. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                /** @example {} */
                "application/json": components["schemas"]["NoBody"];
            };
        };
        responses: {
            /** @description The player, with its new token. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "q3Zk8mW1xT5bN7cV2hJ9dL",
                     *       "name": "Ada",
                     *       "token": "tk_example"
                     *     }
                     */
                    "application/json": components["schemas"]["Credentials"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency-key-reused` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listMyGames: {
        parameters: {
            query?: {
                /** @description If true, only games that are waiting on the caller or its sub-players. */
                waiting?: boolean;
                /** @description `finished` and `abandoned` are final. */
                status?: components["schemas"]["GameStatus"];
                /** @description The `next` of the previous page. */
                cursor?: string;
                /** @description Default: 50. */
                limit?: number;
            };
            header?: {
                /** @description Makes the request as this sub-player of the token's player. The sub-player is created on first use. */
                "Turnkeep-As"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of games. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GameList"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listRulesets: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Every ruleset. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RulesetList"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getRuleset: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example escape */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The ruleset. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ruleset"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getPack: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description A game's `pack`, or a ruleset's `packId`. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The complete pack. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PackInfo"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getPackSchema: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example escape */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A JSON Schema, draft 7. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        [key: string]: unknown;
                    };
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listGames: {
        parameters: {
            query?: {
                /** @description The creator's own tag for finding the game later, such as a channel's id. */
                ref?: string;
                /** @description `finished` and `abandoned` are final. */
                status?: components["schemas"]["GameStatus"];
                /** @description The `next` of the previous page. */
                cursor?: string;
                /** @description Default: 50. */
                limit?: number;
            };
            header?: {
                /** @description Makes the request as this sub-player of the token's player. The sub-player is created on first use. */
                "Turnkeep-As"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of games. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GameList"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createGame: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request as this sub-player of the token's player. The sub-player is created on first use. */
                "Turnkeep-As"?: string;
                /** @description A retry with the same key is not applied twice. Keys are kept for 48 hours. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "ruleset": "escape",
                 *       "seats": [
                 *         {
                 *           "kind": "me"
                 *         },
                 *         {
                 *           "kind": "bot"
                 *         }
                 *       ],
                 *       "name": "Friday game"
                 *     }
                 */
                "application/json": components["schemas"]["NewGame"];
            };
        };
        responses: {
            /** @description The new game. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Game"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `invalid-pack`, `idempotency-key-reused` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getGame: {
        parameters: {
            query?: {
                /** @description A past version. Default: the current one. */
                version?: number;
            };
            header?: {
                /** @description Makes the request as this sub-player of the token's player. The sub-player is created on first use. */
                "Turnkeep-As"?: string;
                /** @description The ETag of an earlier response. */
                "If-None-Match"?: string;
            };
            path: {
                /** @description The game's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The game. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Game"];
                };
            };
            /** @description Not modified since the given ETag. */
            304: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listEvents: {
        parameters: {
            query?: {
                /** @description Only events with a higher `seq`. */
                after?: number;
                /** @description Default: 200. */
                limit?: number;
                /** @description Only events after the last move that the caller made in person, and at most the last `limit` of them. */
                since?: "my-move";
            };
            header?: {
                /** @description Makes the request as this sub-player of the token's player. The sub-player is created on first use. */
                "Turnkeep-As"?: string;
            };
            path: {
                /** @description The game's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of events, oldest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EventList"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    joinGame: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request as this sub-player of the token's player. The sub-player is created on first use. */
                "Turnkeep-As"?: string;
                /** @description A retry with the same key is not applied twice. Keys are kept for 48 hours. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @description The game's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /**
                 * @example {
                 *       "invite": "Hn4Rw8Yc1Kp6Ts3Xb9Mf2G"
                 *     }
                 */
                "application/json": components["schemas"]["JoinRequest"];
            };
        };
        responses: {
            /** @description The game. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Game"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-full`, `game-over` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency-key-reused` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    leaveGame: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request as this sub-player of the token's player. The sub-player is created on first use. */
                "Turnkeep-As"?: string;
                /** @description A retry with the same key is not applied twice. Keys are kept for 48 hours. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @description The game's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /** @example {} */
                "application/json": components["schemas"]["NoBody"];
            };
        };
        responses: {
            /** @description The game after the caller has left. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Game"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-seated`, `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-over` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency-key-reused` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    offerSeat: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request as this sub-player of the token's player. The sub-player is created on first use. */
                "Turnkeep-As"?: string;
                /** @description A retry with the same key is not applied twice. Keys are kept for 48 hours. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @description The game's id. */
                id: string;
                /** @description A seat, counted from 0. */
                seat: number;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /** @example {} */
                "application/json": components["schemas"]["NoBody"];
            };
        };
        responses: {
            /** @description The invite. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "invite": "Hn4Rw8Yc1Kp6Ts3Xb9Mf2G"
                     *     }
                     */
                    "application/json": components["schemas"]["Offer"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-started`, `game-over` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency-key-reused` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getTextBoard: {
        parameters: {
            query?: {
                /** @description A past version. Default: the current one. */
                version?: number;
            };
            header?: {
                /** @description Makes the request as this sub-player of the token's player. The sub-player is created on first use. */
                "Turnkeep-As"?: string;
                /** @description The ETag of an earlier response. */
                "If-None-Match"?: string;
            };
            path: {
                /** @description The game's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The board. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/plain": string;
                };
            };
            /** @description Not modified since the given ETag. */
            304: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getSvgBoard: {
        parameters: {
            query?: {
                /** @description A past version. Default: the current one. */
                version?: number;
            };
            header?: {
                /** @description Makes the request as this sub-player of the token's player. The sub-player is created on first use. */
                "Turnkeep-As"?: string;
                /** @description The ETag of an earlier response. */
                "If-None-Match"?: string;
            };
            path: {
                /** @description The game's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The board. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "image/svg+xml": string;
                };
            };
            /** @description Not modified since the given ETag. */
            304: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getPngBoard: {
        parameters: {
            query?: {
                /** @description A past version. Default: the current one. */
                version?: number;
            };
            header?: {
                /** @description Makes the request as this sub-player of the token's player. The sub-player is created on first use. */
                "Turnkeep-As"?: string;
                /** @description The ETag of an earlier response. */
                "If-None-Match"?: string;
            };
            path: {
                /** @description The game's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The board. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "image/png": string;
                };
            };
            /** @description Not modified since the given ETag. */
            304: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getAltText: {
        parameters: {
            query?: {
                /** @description A past version. Default: the current one. */
                version?: number;
            };
            header?: {
                /** @description Makes the request as this sub-player of the token's player. The sub-player is created on first use. */
                "Turnkeep-As"?: string;
                /** @description The ETag of an earlier response. */
                "If-None-Match"?: string;
            };
            path: {
                /** @description The game's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The board. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/plain": string;
                };
            };
            /** @description Not modified since the given ETag. */
            304: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    act: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request as this sub-player of the token's player. The sub-player is created on first use. */
                "Turnkeep-As"?: string;
                /** @description A retry with the same key is not applied twice. Keys are kept for 48 hours. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @description The game's id. */
                id: string;
            };
            cookie?: never;
        };
        /** @description Exactly one of `action` and `command`. */
        requestBody: {
            content: {
                "application/json": components["schemas"]["ActionRequest"];
            };
        };
        responses: {
            /** @description The updated game and the new events. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ActionResult"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-seated`, `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-started`, `not-your-turn`, `stale-prompt`, `game-over` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `illegal-action`, `ambiguous-command`, `idempotency-key-reused` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getHint: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request as this sub-player of the token's player. The sub-player is created on first use. */
                "Turnkeep-As"?: string;
            };
            path: {
                /** @description The game's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The suggested move. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Hint"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-seated`, `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-started`, `not-your-turn`, `game-over` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getOrders: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request as this sub-player of the token's player. The sub-player is created on first use. */
                "Turnkeep-As"?: string;
            };
            path: {
                /** @description The game's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The standing orders. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "reactions": "ask",
                     *       "autopilot": false,
                     *       "forcedMoves": "ask"
                     *     }
                     */
                    "application/json": components["schemas"]["Orders"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-seated`, `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    setOrders: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request as this sub-player of the token's player. The sub-player is created on first use. */
                "Turnkeep-As"?: string;
            };
            path: {
                /** @description The game's id. */
                id: string;
            };
            cookie?: never;
        };
        /** @description Omitted fields keep their values. */
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "reactions": "ask"
                 *     }
                 */
                "application/json": components["schemas"]["OrdersChange"];
            };
        };
        responses: {
            /** @description The standing orders. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "reactions": "ask",
                     *       "autopilot": false,
                     *       "forcedMoves": "ask"
                     *     }
                     */
                    "application/json": components["schemas"]["Orders"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-seated`, `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-over` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getPlan: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request as this sub-player of the token's player. The sub-player is created on first use. */
                "Turnkeep-As"?: string;
            };
            path: {
                /** @description The game's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The plan. It is empty unless the game is running. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "steps": [
                     *         {
                     *           "command": "run brute to exit",
                     *           "label": "Run the Brute for the exit",
                     *           "spot": "B2"
                     *         }
                     *       ],
                     *       "goals": [
                     *         {
                     *           "command": "run brute to exit",
                     *           "label": "Run the Brute for the exit",
                     *           "spot": "B2",
                     *           "group": "Brute"
                     *         }
                     *       ],
                     *       "suggested": "run brute to exit",
                     *       "suggestedSteps": [
                     *         {
                     *           "command": "run brute to exit",
                     *           "label": "Run the Brute for the exit",
                     *           "spot": "B2"
                     *         }
                     *       ],
                     *       "stopped": null,
                     *       "stopOn": [
                     *         "wounded"
                     *       ],
                     *       "alerts": [
                     *         {
                     *           "id": "wounded",
                     *           "label": "One of my boggarts is wounded"
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["Plan"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-seated`, `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    setPlan: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request as this sub-player of the token's player. The sub-player is created on first use. */
                "Turnkeep-As"?: string;
                /** @description A retry with the same key is not applied twice. Keys are kept for 48 hours. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @description The game's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "command": "run brute to exit"
                 *     }
                 */
                "application/json": components["schemas"]["NewPlan"];
            };
        };
        responses: {
            /** @description What remains of the plan. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "steps": [
                     *         {
                     *           "command": "run brute to exit",
                     *           "label": "Run the Brute for the exit",
                     *           "spot": "B2"
                     *         }
                     *       ],
                     *       "goals": [
                     *         {
                     *           "command": "run brute to exit",
                     *           "label": "Run the Brute for the exit",
                     *           "spot": "B2",
                     *           "group": "Brute"
                     *         }
                     *       ],
                     *       "suggested": "run brute to exit",
                     *       "suggestedSteps": [
                     *         {
                     *           "command": "run brute to exit",
                     *           "label": "Run the Brute for the exit",
                     *           "spot": "B2"
                     *         }
                     *       ],
                     *       "stopped": null,
                     *       "stopOn": [
                     *         "wounded"
                     *       ],
                     *       "alerts": [
                     *         {
                     *           "id": "wounded",
                     *           "label": "One of my boggarts is wounded"
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["Plan"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-seated`, `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-started`, `game-over`, `stale-prompt` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `illegal-action`, `ambiguous-command`, `idempotency-key-reused` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    dropPlan: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request as this sub-player of the token's player. The sub-player is created on first use. */
                "Turnkeep-As"?: string;
            };
            path: {
                /** @description The game's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The seat has no plan. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-seated`, `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getAway: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request as this sub-player of the token's player. The sub-player is created on first use. */
                "Turnkeep-As"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The holiday and the remaining allowance. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "until": "2027-01-31T18:00:00.000Z",
                     *       "daysLeft": 22.5
                     *     }
                     */
                    "application/json": components["schemas"]["Away"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    setAway: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request as this sub-player of the token's player. The sub-player is created on first use. */
                "Turnkeep-As"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "until": "2027-01-31T18:00:00Z"
                 *     }
                 */
                "application/json": components["schemas"]["AwayRequest"];
            };
        };
        responses: {
            /** @description The holiday and the remaining allowance. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "until": "2027-01-31T18:00:00.000Z",
                     *       "daysLeft": 22.5
                     *     }
                     */
                    "application/json": components["schemas"]["Away"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    endAway: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request as this sub-player of the token's player. The sub-player is created on first use. */
                "Turnkeep-As"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The holiday and the remaining allowance. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "until": "2027-01-31T18:00:00.000Z",
                     *       "daysLeft": 22.5
                     *     }
                     */
                    "application/json": components["schemas"]["Away"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    sendMessage: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request as this sub-player of the token's player. The sub-player is created on first use. */
                "Turnkeep-As"?: string;
                /** @description A retry with the same key is not applied twice. Keys are kept for 48 hours. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @description The game's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "text": "Back on Monday."
                 *     }
                 */
                "application/json": components["schemas"]["NewMessage"];
            };
        };
        responses: {
            /** @description The updated game and the new events. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ActionResult"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-seated`, `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency-key-reused` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getRecap: {
        parameters: {
            query?: {
                /** @description Default: `text`. */
                format?: "text" | "markdown" | "bbcode";
                /** @description Only events with a higher `seq`. Default: those since the caller's last move. */
                after?: number;
            };
            header?: {
                /** @description Makes the request as this sub-player of the token's player. The sub-player is created on first use. */
                "Turnkeep-As"?: string;
            };
            path: {
                /** @description The game's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The recap. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/plain": string;
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    undo: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request as this sub-player of the token's player. The sub-player is created on first use. */
                "Turnkeep-As"?: string;
                /** @description A retry with the same key is not applied twice. Keys are kept for 48 hours. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @description The game's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /**
                 * @example {
                 *       "version": 17
                 *     }
                 */
                "application/json": components["schemas"]["UndoRequest"];
            };
        };
        responses: {
            /** @description The updated game and the new events. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ActionResult"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-seated`, `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-started`, `stale-prompt`, `game-over`, `undo-blocked` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency-key-reused` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    rewind: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request as this sub-player of the token's player. The sub-player is created on first use. */
                "Turnkeep-As"?: string;
                /** @description A retry with the same key is not applied twice. Keys are kept for 48 hours. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @description The game's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "version": 12
                 *     }
                 */
                "application/json": components["schemas"]["RewindRequest"];
            };
        };
        responses: {
            /** @description The updated game and the new events. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ActionResult"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-seated`, `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-started`, `game-over` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency-key-reused` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    forkGame: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request as this sub-player of the token's player. The sub-player is created on first use. */
                "Turnkeep-As"?: string;
                /** @description A retry with the same key is not applied twice. Keys are kept for 48 hours. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @description The game's id. */
                id: string;
            };
            cookie?: never;
        };
        /** @description The default `visibility` is `private`. */
        requestBody?: {
            content: {
                /**
                 * @example {
                 *       "version": 12
                 *     }
                 */
                "application/json": components["schemas"]["ForkRequest"];
            };
        };
        responses: {
            /** @description The new game. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Game"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-started`, `game-over` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency-key-reused` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    exportGame: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request as this sub-player of the token's player. The sub-player is created on first use. */
                "Turnkeep-As"?: string;
            };
            path: {
                /** @description The game's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The record. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GameRecord"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-finished` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    importGame: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request as this sub-player of the token's player. The sub-player is created on first use. */
                "Turnkeep-As"?: string;
                /** @description A retry with the same key is not applied twice. Keys are kept for 48 hours. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["GameRecord"];
            };
        };
        responses: {
            /** @description The imported game. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Game"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `invalid-record`, `invalid-pack`, `idempotency-key-reused` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    streamGame: {
        parameters: {
            query?: {
                /** @description The id of the last message received. `Last-Event-ID` overrides it. */
                after?: number;
                /** @description A ticket from `POST /v1/me/tickets`, used instead of a token. */
                ticket?: string;
            };
            header?: {
                /** @description Makes the request as this sub-player of the token's player. The sub-player is created on first use. */
                "Turnkeep-As"?: string;
                /** @description The id of the last message received. */
                "Last-Event-ID"?: string;
            };
            path: {
                /** @description The game's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The stream. The schema is that of each message's `data`. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/event-stream": components["schemas"]["Event"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    streamMyGames: {
        parameters: {
            query?: {
                /** @description The id of the last message received. `Last-Event-ID` overrides it. */
                after?: number;
                /** @description A ticket from `POST /v1/me/tickets`, used instead of a token. */
                ticket?: string;
            };
            header?: {
                /** @description Makes the request as this sub-player of the token's player. The sub-player is created on first use. */
                "Turnkeep-As"?: string;
                /** @description The id of the last message received. */
                "Last-Event-ID"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The stream. The schema is that of each message's `data`. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/event-stream": components["schemas"]["GameUpdate"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createTicket: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request as this sub-player of the token's player. The sub-player is created on first use. */
                "Turnkeep-As"?: string;
                /** @description A retry with the same key is not applied twice. Keys are kept for 48 hours. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                /** @example {} */
                "application/json": components["schemas"]["NoBody"];
            };
        };
        responses: {
            /** @description The ticket. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "ticket": "q3Zk8mW1xT5bN7cV2hJ9dL.1767380700000.4f9c",
                     *       "expiresAt": "2026-01-02T19:05:00.000Z"
                     *     }
                     */
                    "application/json": components["schemas"]["Ticket"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency-key-reused` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listPlayerHooks: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request as this sub-player of the token's player. The sub-player is created on first use. */
                "Turnkeep-As"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The hooks, oldest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "hooks": [
                     *         {
                     *           "id": "Vb6Nw2Qk8Ds4Hy1Lm7Zt3C",
                     *           "gameId": null,
                     *           "url": "https://example.com/turnkeep",
                     *           "format": "standard",
                     *           "types": [
                     *             "turn.waiting",
                     *             "turn.reminder",
                     *             "game.updated",
                     *             "game.finished"
                     *           ],
                     *           "active": true,
                     *           "offBecause": null,
                     *           "createdAt": "2026-01-02T19:00:00.000Z"
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["HookList"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createPlayerHook: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request as this sub-player of the token's player. The sub-player is created on first use. */
                "Turnkeep-As"?: string;
                /** @description A retry with the same key is not applied twice. Keys are kept for 48 hours. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        /** @description Defaults: the `standard` format, and every type. */
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "url": "https://example.com/turnkeep"
                 *     }
                 */
                "application/json": components["schemas"]["NewHook"];
            };
        };
        responses: {
            /** @description The hook, with its secret. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "Vb6Nw2Qk8Ds4Hy1Lm7Zt3C",
                     *       "gameId": null,
                     *       "url": "https://example.com/turnkeep",
                     *       "format": "standard",
                     *       "types": [
                     *         "turn.waiting",
                     *         "turn.reminder",
                     *         "game.updated",
                     *         "game.finished"
                     *       ],
                     *       "active": true,
                     *       "offBecause": null,
                     *       "createdAt": "2026-01-02T19:00:00.000Z",
                     *       "secret": "whsec_ZXhhbXBsZQ=="
                     *     }
                     */
                    "application/json": components["schemas"]["CreatedHook"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `invalid-hook`, `idempotency-key-reused` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    deletePlayerHook: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request as this sub-player of the token's player. The sub-player is created on first use. */
                "Turnkeep-As"?: string;
            };
            path: {
                /** @description The hook's id. */
                hookId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The hook was deleted. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    testPlayerHook: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request as this sub-player of the token's player. The sub-player is created on first use. */
                "Turnkeep-As"?: string;
                /** @description A retry with the same key is not applied twice. Keys are kept for 48 hours. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @description The hook's id. */
                hookId: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /** @example {} */
                "application/json": components["schemas"]["NoBody"];
            };
        };
        responses: {
            /** @description The queued delivery. The hook is now active. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "msg_5f0c1d7e9a2b4c3d8e6f7a1b2c3d4e5f",
                     *       "type": "hook.test",
                     *       "gameId": null,
                     *       "status": "pending",
                     *       "attempts": [
                     *         {
                     *           "at": "2026-01-02T19:00:00.000Z",
                     *           "status": 503,
                     *           "error": null
                     *         }
                     *       ],
                     *       "nextAttemptAt": "2026-01-02T19:00:02.000Z",
                     *       "createdAt": "2026-01-02T19:00:00.000Z"
                     *     }
                     */
                    "application/json": components["schemas"]["Delivery"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency-key-reused` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listPlayerHookDeliveries: {
        parameters: {
            query?: {
                /** @description The `next` of the previous page. */
                cursor?: string;
                /** @description Default: 50. */
                limit?: number;
            };
            header?: {
                /** @description Makes the request as this sub-player of the token's player. The sub-player is created on first use. */
                "Turnkeep-As"?: string;
            };
            path: {
                /** @description The hook's id. */
                hookId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of deliveries, newest first. They are kept for 14 days. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "deliveries": [
                     *         {
                     *           "id": "msg_5f0c1d7e9a2b4c3d8e6f7a1b2c3d4e5f",
                     *           "type": "hook.test",
                     *           "gameId": null,
                     *           "status": "pending",
                     *           "attempts": [
                     *             {
                     *               "at": "2026-01-02T19:00:00.000Z",
                     *               "status": 503,
                     *               "error": null
                     *             }
                     *           ],
                     *           "nextAttemptAt": "2026-01-02T19:00:02.000Z",
                     *           "createdAt": "2026-01-02T19:00:00.000Z"
                     *         }
                     *       ],
                     *       "next": null
                     *     }
                     */
                    "application/json": components["schemas"]["DeliveryList"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    redeliverToPlayerHook: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request as this sub-player of the token's player. The sub-player is created on first use. */
                "Turnkeep-As"?: string;
                /** @description A retry with the same key is not applied twice. Keys are kept for 48 hours. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @description The hook's id. */
                hookId: string;
                /** @description The delivery's id. */
                deliveryId: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /** @example {} */
                "application/json": components["schemas"]["NoBody"];
            };
        };
        responses: {
            /** @description The queued delivery. The hook is now active. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "msg_5f0c1d7e9a2b4c3d8e6f7a1b2c3d4e5f",
                     *       "type": "hook.test",
                     *       "gameId": null,
                     *       "status": "pending",
                     *       "attempts": [
                     *         {
                     *           "at": "2026-01-02T19:00:00.000Z",
                     *           "status": 503,
                     *           "error": null
                     *         }
                     *       ],
                     *       "nextAttemptAt": "2026-01-02T19:00:02.000Z",
                     *       "createdAt": "2026-01-02T19:00:00.000Z"
                     *     }
                     */
                    "application/json": components["schemas"]["Delivery"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency-key-reused` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listGameHooks: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request as this sub-player of the token's player. The sub-player is created on first use. */
                "Turnkeep-As"?: string;
            };
            path: {
                /** @description The game's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The hooks, oldest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "hooks": [
                     *         {
                     *           "id": "Vb6Nw2Qk8Ds4Hy1Lm7Zt3C",
                     *           "gameId": null,
                     *           "url": "https://example.com/turnkeep",
                     *           "format": "standard",
                     *           "types": [
                     *             "turn.waiting",
                     *             "turn.reminder",
                     *             "game.updated",
                     *             "game.finished"
                     *           ],
                     *           "active": true,
                     *           "offBecause": null,
                     *           "createdAt": "2026-01-02T19:00:00.000Z"
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["HookList"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createGameHook: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request as this sub-player of the token's player. The sub-player is created on first use. */
                "Turnkeep-As"?: string;
                /** @description A retry with the same key is not applied twice. Keys are kept for 48 hours. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @description The game's id. */
                id: string;
            };
            cookie?: never;
        };
        /** @description Defaults: the `standard` format, and every type. */
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "url": "https://example.com/turnkeep"
                 *     }
                 */
                "application/json": components["schemas"]["NewHook"];
            };
        };
        responses: {
            /** @description The hook, with its secret. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "Vb6Nw2Qk8Ds4Hy1Lm7Zt3C",
                     *       "gameId": null,
                     *       "url": "https://example.com/turnkeep",
                     *       "format": "standard",
                     *       "types": [
                     *         "turn.waiting",
                     *         "turn.reminder",
                     *         "game.updated",
                     *         "game.finished"
                     *       ],
                     *       "active": true,
                     *       "offBecause": null,
                     *       "createdAt": "2026-01-02T19:00:00.000Z",
                     *       "secret": "whsec_ZXhhbXBsZQ=="
                     *     }
                     */
                    "application/json": components["schemas"]["CreatedHook"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `invalid-hook`, `idempotency-key-reused` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    deleteGameHook: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request as this sub-player of the token's player. The sub-player is created on first use. */
                "Turnkeep-As"?: string;
            };
            path: {
                /** @description The game's id. */
                id: string;
                /** @description The hook's id. */
                hookId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The hook was deleted. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    testGameHook: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request as this sub-player of the token's player. The sub-player is created on first use. */
                "Turnkeep-As"?: string;
                /** @description A retry with the same key is not applied twice. Keys are kept for 48 hours. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @description The game's id. */
                id: string;
                /** @description The hook's id. */
                hookId: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /** @example {} */
                "application/json": components["schemas"]["NoBody"];
            };
        };
        responses: {
            /** @description The queued delivery. The hook is now active. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "msg_5f0c1d7e9a2b4c3d8e6f7a1b2c3d4e5f",
                     *       "type": "hook.test",
                     *       "gameId": null,
                     *       "status": "pending",
                     *       "attempts": [
                     *         {
                     *           "at": "2026-01-02T19:00:00.000Z",
                     *           "status": 503,
                     *           "error": null
                     *         }
                     *       ],
                     *       "nextAttemptAt": "2026-01-02T19:00:02.000Z",
                     *       "createdAt": "2026-01-02T19:00:00.000Z"
                     *     }
                     */
                    "application/json": components["schemas"]["Delivery"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency-key-reused` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listGameHookDeliveries: {
        parameters: {
            query?: {
                /** @description The `next` of the previous page. */
                cursor?: string;
                /** @description Default: 50. */
                limit?: number;
            };
            header?: {
                /** @description Makes the request as this sub-player of the token's player. The sub-player is created on first use. */
                "Turnkeep-As"?: string;
            };
            path: {
                /** @description The game's id. */
                id: string;
                /** @description The hook's id. */
                hookId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of deliveries, newest first. They are kept for 14 days. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "deliveries": [
                     *         {
                     *           "id": "msg_5f0c1d7e9a2b4c3d8e6f7a1b2c3d4e5f",
                     *           "type": "hook.test",
                     *           "gameId": null,
                     *           "status": "pending",
                     *           "attempts": [
                     *             {
                     *               "at": "2026-01-02T19:00:00.000Z",
                     *               "status": 503,
                     *               "error": null
                     *             }
                     *           ],
                     *           "nextAttemptAt": "2026-01-02T19:00:02.000Z",
                     *           "createdAt": "2026-01-02T19:00:00.000Z"
                     *         }
                     *       ],
                     *       "next": null
                     *     }
                     */
                    "application/json": components["schemas"]["DeliveryList"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    redeliverToGameHook: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request as this sub-player of the token's player. The sub-player is created on first use. */
                "Turnkeep-As"?: string;
                /** @description A retry with the same key is not applied twice. Keys are kept for 48 hours. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @description The game's id. */
                id: string;
                /** @description The hook's id. */
                hookId: string;
                /** @description The delivery's id. */
                deliveryId: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /** @example {} */
                "application/json": components["schemas"]["NoBody"];
            };
        };
        responses: {
            /** @description The queued delivery. The hook is now active. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "msg_5f0c1d7e9a2b4c3d8e6f7a1b2c3d4e5f",
                     *       "type": "hook.test",
                     *       "gameId": null,
                     *       "status": "pending",
                     *       "attempts": [
                     *         {
                     *           "at": "2026-01-02T19:00:00.000Z",
                     *           "status": 503,
                     *           "error": null
                     *         }
                     *       ],
                     *       "nextAttemptAt": "2026-01-02T19:00:02.000Z",
                     *       "createdAt": "2026-01-02T19:00:00.000Z"
                     *     }
                     */
                    "application/json": components["schemas"]["Delivery"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency-key-reused` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createPack: {
        parameters: {
            query?: {
                /** @description Default: inferred from the pack. */
                ruleset?: "escape" | "dungeon";
            };
            header?: {
                /** @description Makes the request as this sub-player of the token's player. The sub-player is created on first use. */
                "Turnkeep-As"?: string;
                /** @description A retry with the same key is not applied twice. Keys are kept for 48 hours. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewPack"];
                "application/yaml": string;
            };
        };
        responses: {
            /** @description The id of the pack. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PackReceipt"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `invalid-pack`, `idempotency-key-reused` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before retrying. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    receiveNotification: {
        parameters: {
            query?: never;
            header: {
                /** @description The id of the delivery. It is the same on every attempt. */
                "webhook-id": string;
                /** @description The time of this attempt, in Unix seconds. */
                "webhook-timestamp": string;
                /** @description The Standard Webhooks signature, made with the hook's secret. */
                "webhook-signature": string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Notification"];
            };
        };
        responses: {
            /** @description Disables the hook. */
            410: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Delivered. */
            "2XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
}
