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
        /**
         * Delete the caller
         * @description With `Turnkeep-As`, or a sub-player's own token, deletes that sub-player alone. Its tokens stop working at once. Games that nobody else is in are deleted. In the others, a bot takes its seat, and its name and messages are removed. This cannot be undone.
         */
        delete: operations["deleteMe"];
        options?: never;
        head?: never;
        /**
         * Change the caller's name, time zone, quiet hours or digest
         * @description With `Turnkeep-As`, changes that sub-player. A name changes in every game.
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
         * @description The old token stays valid until the new one is first used. The player's other sessions are not affected.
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
         * @description By default, the games in which the caller or any of its sub-players holds a seat, newest first.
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
    "/v1/me/sign-in-links": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Get a link that signs in another device
         * @description It works once, within an hour. With `Turnkeep-As`, it signs in as that sub-player alone, so a chat bot can give it to one of its users.
         */
        post: operations["createSignInLink"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/sessions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Exchange a sign-in link's code for a token
         * @description A sub-player's token acts as that sub-player alone: it cannot use `Turnkeep-As`, `as` or `ref`. A code that is unknown, used or expired gets `not-found`.
         */
        post: operations["createSession"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/sessions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the caller's sessions */
        get: operations["listSessions"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/sessions/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * End a session
         * @description Its token stops working, and its unused sign-in links and its `push` hooks are deleted.
         */
        delete: operations["endSession"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/server": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read how the server can notify players */
        get: operations["getServer"];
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
    "/v1/packs/{id}/cards/{card}/picture.svg": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Render a card as a small square picture
         * @description It is legible at about 72 pixels, and may be cached for a week.
         */
        get: operations["getCardPicture"];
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
        /**
         * Change a game's name, visibility or clock
         * @description For the host. Once the game has started, only the name can change.
         */
        patch: operations["updateGame"];
        trace?: never;
    };
    "/v1/games/{id}/pieces": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List what is on the table
         * @description Every piece, room and card that the caller can see, with its name, numbers and text.
         */
        get: operations["listPieces"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/position": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read the position, for a bot that searches
         * @description Pass the reply to `dealGame` of `turnkeep/engine`. What the caller cannot see has been dealt again at random.
         */
        get: operations["getPosition"];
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
    "/v1/games/{id}/seen": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read how far the caller has read a game's events
         * @description It is the same on every device, and is never before the caller's own last move.
         */
        get: operations["getSeen"];
        /**
         * Mark a game's events as read
         * @description The marker only moves forward. Other players cannot see it, and it does not count as activity.
         */
        put: operations["setSeen"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * See a game before joining it
         * @description Changes nothing. With an invite it also works for a private game. It is a POST to keep the invite out of the URL.
         */
        post: operations["previewGame"];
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
         * Take an open seat, join as a substitute, or take a seat back
         * @description The game starts when its last seat fills. If the caller already has a seat and names no other, nothing changes. Someone who left a running game gets the seat back while a bot holds it.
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
         * @description In the lobby, this frees the seat or declines a kept one, or cancels the game if the caller is the host. After the start, a bot takes the seat. The game is abandoned when no human player is left.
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
    "/v1/games/{id}/seats/{seat}/replace": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Vote to replace a player with a bot
         * @description It happens once every other person at the table has voted, and there must be at least two. Votes are public. The player cannot come back, and the host can offer the seat at once.
         */
        post: operations["voteToReplace"];
        /**
         * Take back a vote to replace a player
         * @description If the caller has not voted, there is no event.
         */
        delete: operations["withdrawVoteToReplace"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/seats/{seat}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Empty a seat, or give it to a bot
         * @description For the host, in the lobby. `open` removes whoever has the seat, or stops keeping it for someone. Removing a person replaces the invite. `bot` needs a seat with no person in it, and starts the game if it was the last.
         */
        put: operations["setSeat"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/start": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Start with those who are present
         * @description For the host. The open seats are dropped, and the others are renumbered in order. Each player keeps their `role`.
         */
        post: operations["startGame"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/cancel": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Cancel a game
         * @description For the host. A game that has started can be cancelled only by a host who has not played in it.
         */
        post: operations["cancelGame"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/rematch": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Offer or accept a rematch
         * @description The first call creates a lobby with the same settings and bots, hosted by the caller, with seats kept for the same people. Later calls give that game, and take the caller's seat in it. Both games are put in one series.
         */
        post: operations["rematch"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/series": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Create a series
         * @description Pass its id as `series` when you create a game.
         */
        post: operations["createSeries"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/series/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read a series' games and standings */
        get: operations["getSeries"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/board-links": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Get links to the board picture that need no token
         * @description For a chat service, which fetches pictures itself. The links show the spectator's picture of the current version, even of a private game. They work for 7 days, or until the game is hidden or deleted, and cannot be revoked. They contain the game's id.
         */
        post: operations["createBoardLinks"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/board-links/{code}/board.svg": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Fetch a linked board as SVG
         * @description The address comes from `POST /v1/games/{id}/board-links`. Once it has expired, it gives `not-found`.
         */
        get: operations["getLinkedSvgBoard"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/board-links/{code}/board.png": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Fetch a linked board as PNG
         * @description The address comes from `POST /v1/games/{id}/board-links`. Once it has expired, it gives `not-found`.
         */
        get: operations["getLinkedPngBoard"];
        put?: never;
        post?: never;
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
         * @description The `desc` element holds the alt text. Each place that a legal action can name as its `spot` is covered by a shape with that `data-spot` attribute. Each figure is a group with a `data-figure` id, and a preview is a group with `data-preview`. With `part=map`, every cell has a spot and keeps its coordinates for the whole game. The root then has `data-cell`, the size of a cell, and `data-focus`, the box where the action is, and no text is smaller than a quarter of a cell.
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
         * Start, book or change a holiday
         * @description Pauses the caller's clocks in every game. The caller can still make moves. A player can have one current holiday and one booked, which must not overlap. With a future `from`, this sets or replaces the booked one. Otherwise it starts the current one, or changes its end.
         */
        put: operations["setAway"];
        post?: never;
        /** End a holiday early, or cancel a booked one */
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
         * @description The message becomes an event that anyone who may watch the game can read. Messages can also be sent in the lobby, after the game ends, and by a host who has no seat.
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
        /**
         * Decline or withdraw a request to rewind
         * @description Clears every vote. If nobody has voted, there is no event.
         */
        delete: operations["refuseRewind"];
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
         * @description It covers every game in which the caller or one of its sub-players has a seat, and their turns. An `email` hook gets one mail that asks to confirm the address, and nothing else until then. Adding the same `email` or `push` address again updates its hook.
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
    "/v1/confirmations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Confirm an email address
         * @description Switches its hook on, and mails each turn that is waiting. A code lasts 3 days.
         */
        post: operations["confirmAddress"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/sign-in-mails": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Mail a sign-in link to a confirmed address
         * @description The mail has a link for each player that has confirmed the address. The response is the same whether or not any has.
         */
        post: operations["createSignInMail"];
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
    "/v1/mail": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Take one incoming mail
         * @description For a mail provider or a pipe. The message may be at most 2097152 bytes. It is played if it goes to the signed address in a turn mail's `Reply-To`, from the confirmed address, and is answered by mail. Any other message is ignored, with the same response. Send it again after a 429 or 503.
         */
        post: operations["receiveMail"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/unsubscriptions/{code}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Stop the mails to an address
         * @description The one-click address in a mail's `List-Unsubscribe` (RFC 8058). The body is ignored.
         */
        post: operations["unsubscribe"];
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
        /** Accepted */
        Accepted: {
            /** @description A message that can be shown to a person. */
            detail: string;
        };
        /** Action */
        Action: components["schemas"]["EscapeActivateAction"] | components["schemas"]["EscapeMoveAction"] | components["schemas"]["EscapeStopAction"] | components["schemas"]["EscapeAttackAction"] | components["schemas"]["EscapeShieldAction"] | components["schemas"]["EscapeShoveAction"] | components["schemas"]["EscapeRerollAction"] | components["schemas"]["EscapePlayAction"] | components["schemas"]["EscapeEndAction"] | components["schemas"]["EscapePushAction"] | components["schemas"]["EscapeLayAction"] | components["schemas"]["EscapeBlockAction"] | components["schemas"]["EscapePassAction"] | components["schemas"]["EscapeSwapAction"] | components["schemas"]["EscapeTeleportAction"] | components["schemas"]["EscapeDecoyAction"] | components["schemas"]["EscapeBoostAction"] | components["schemas"]["EscapeOozeMoveAction"] | components["schemas"]["EscapeTakeOozeAction"] | components["schemas"]["DungeonChooseAction"] | components["schemas"]["DungeonTurnAction"] | components["schemas"]["DungeonMoveAction"] | components["schemas"]["DungeonDrawAction"] | components["schemas"]["DungeonBuildAction"] | components["schemas"]["DungeonEquipAction"] | components["schemas"]["DungeonSnackAction"] | components["schemas"]["DungeonUseAction"] | components["schemas"]["DungeonGiveAction"] | components["schemas"]["DungeonAskAction"] | components["schemas"]["DungeonAttackAction"] | components["schemas"]["DungeonEndAction"] | components["schemas"]["DungeonAgreeAction"] | components["schemas"]["DungeonPassAction"] | components["schemas"]["DungeonAbsorbAction"] | components["schemas"]["DungeonHealAction"] | components["schemas"]["DungeonPickCardAction"] | components["schemas"]["DungeonPickCellAction"] | components["schemas"]["DungeonPickSideAction"] | components["schemas"]["DungeonPickSeatAction"];
        /**
         * ActionRequest
         * @description Exactly one of `action` and `command`.
         */
        ActionRequest: {
            action?: components["schemas"]["Action"];
            /** @description A typed command, or a goal to play for the present turn. `;`, a new line or a list such as `draw, then end` chains up to 20 commands. Quoted text is never played, and markup is ignored. */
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
         *         "closesAt": null,
         *         "removed": [],
         *         "series": null,
         *         "rematch": null,
         *         "seedHash": "96cf46f9e9312ea9ad00f5f9e63b25643f701246357068549a6c2ea3d163bf1e",
         *         "result": null,
         *         "createdAt": "2026-01-02T19:00:00.000Z",
         *         "updatedAt": "2026-01-02T19:00:00.000Z",
         *         "prompt": {
         *           "id": "p2-0",
         *           "text": "Spend the Scavenger's dice: hit, shield, shield",
         *           "blocking": true,
         *           "kind": "round"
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
         *             "short": "Step west (hit)",
         *             "group": "Step with a hit",
         *             "detail": "Your Scavenger steps west to B6, for a hit. From B6 it is 11 steps to the next tile. The Ooze is 5 steps from B6, and 1% of its rolls go that far, before any reroll.",
         *             "final": false,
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
         *             "short": "Step south (hit)",
         *             "group": "Step with a hit",
         *             "detail": "Your Scavenger steps south to C5, for a hit. From C5 it is 11 steps to the next tile. The Ooze is 4 steps from C5, and 7% of its rolls go that far.",
         *             "final": false,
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
         *             "short": "Step east (hit)",
         *             "group": "Step with a hit",
         *             "detail": "Your Scavenger steps east to B4, for a hit. From B4 it is 13 steps to the next tile. The Ooze is 3 steps from B4, and 25% of its rolls go that far.",
         *             "final": false,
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
         *             "short": "Step west (2 shields)",
         *             "group": "Step with two shields",
         *             "detail": "Your Scavenger steps west to B6, for two shield dice. From B6 it is 11 steps to the next tile. The Ooze is 5 steps from B6, and 1% of its rolls go that far, before any reroll.",
         *             "final": false,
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
         *             "short": "Step south (2 shields)",
         *             "group": "Step with two shields",
         *             "detail": "Your Scavenger steps south to C5, for two shield dice. From C5 it is 11 steps to the next tile. The Ooze is 4 steps from C5, and 7% of its rolls go that far.",
         *             "final": false,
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
         *             "short": "Step east (2 shields)",
         *             "group": "Step with two shields",
         *             "detail": "Your Scavenger steps east to B4, for two shield dice. From B4 it is 13 steps to the next tile. The Ooze is 3 steps from B4, and 25% of its rolls go that far.",
         *             "final": false,
         *             "spot": "B4"
         *           },
         *           {
         *             "action": {
         *               "type": "escape.shield"
         *             },
         *             "command": "shield",
         *             "label": "Take a shield token",
         *             "short": "Take a shield token",
         *             "group": "Shields",
         *             "detail": "Spend a shield die on a token, which your Scavenger keeps until you use it to stop 1 damage. It has 0, and can hold 1. A token does not stop the Ooze.",
         *             "final": false
         *           },
         *           {
         *             "action": {
         *               "type": "escape.play",
         *               "card": "burst-of-speed",
         *               "boggart": "red-scavenger"
         *             },
         *             "command": "play burst",
         *             "label": "Play Burst of Speed: gain 1 free step",
         *             "short": "Play Burst of Speed",
         *             "group": "Play a card",
         *             "detail": "Play Burst of Speed for your Scavenger. The boggart gains 1 free step for this round. The card is used up.",
         *             "final": true,
         *             "cards": [
         *               "burst-of-speed"
         *             ]
         *           },
         *           {
         *             "action": {
         *               "type": "escape.end"
         *             },
         *             "command": "end",
         *             "label": "End the round",
         *             "short": "End the round",
         *             "group": "Finish",
         *             "detail": "Your Scavenger stays at B5, and has finished for this turn. Unspent dice and steps are lost. The Ooze is 4 steps from B5, and 7% of its rolls go that far.",
         *             "final": false,
         *             "warning": "You can still take a step, or a shield token. Ending the round gives that up."
         *           }
         *         ],
         *         "canUndo": false,
         *         "undoBlockedBy": "Your last move rolled dice or shuffled cards.",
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
         *               "text": "Play this in your own round. The boggart gains 1 free step for this round."
         *             },
         *             {
         *               "id": "decoy",
         *               "name": "Decoy",
         *               "text": "Play this when about to be swallowed. You send the Ooze to another square beside it, where it stops."
         *             },
         *             {
         *               "id": "stand-your-ground",
         *               "name": "Stand Your Ground",
         *               "text": "Play this when pushed. The push fails, and neither boggart moves."
         *             }
         *           ],
         *           "actionDeck": 24,
         *           "played": [],
         *           "tileDeck": 20,
         *           "tileCardsEaten": []
         *         }
         *       },
         *       "events": [
         *         {
         *           "seq": 10,
         *           "version": 2,
         *           "type": "escape.rolled",
         *           "text": "Ada's Scavenger rolls hit, shield, shield.",
         *           "at": "2026-01-02T19:00:00.000Z",
         *           "private": false,
         *           "data": {
         *             "figure": "red-scavenger",
         *             "dice": [
         *               "hit",
         *               "shield",
         *               "shield"
         *             ],
         *             "slowed": false
         *           },
         *           "seat": 0,
         *           "weight": "normal",
         *           "dice": [
         *             {
         *               "label": "Ada's Scavenger",
         *               "faces": [
         *                 "hit",
         *                 "shield",
         *                 "shield"
         *               ]
         *             }
         *           ]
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
        /** AnyOptions */
        AnyOptions: {
            /** @description For `escape`. The last seat plays the Ooze. With four seats it always does. Default: `false`. */
            oozePlayer?: boolean;
            /** @description For `escape`. Tiles between the starter and the exit. Default: `3`. */
            middleTiles?: number;
            /** @description For `escape`. After this many turns, whoever is still in the sewer is lost. Default: `50`. */
            turnLimit?: number;
            /**
             * @description For `escape`. With "alternate", gangs move one boggart each in turn, as printed. "gang" is a house rule: a gang's boggarts all go in a row, so a game by post has fewer waits. Default: `"alternate"`.
             * @enum {string}
             */
            turnOrder?: "alternate" | "gang";
            /** @description For `dungeon`. The adventurer of each seat. If empty, the seats choose in order. Default: `[]`. */
            adventurers?: string[];
            /** @description For `dungeon`. Deals the adventurers at random. Default: `false`. */
            randomAdventurers?: boolean;
            /**
             * @description For `dungeon`. `simultaneous` suits play by post: all seats choose an adventurer at once, and each turns its starting room as its first turn begins. Default: `"sequential"`.
             * @enum {string}
             */
            setup?: "sequential" | "simultaneous";
            /**
             * @description For `dungeon`. `normal` plays the pack's numbers as written. `easy` and `hard` adjust those of the boss and the monsters. Default: `"normal"`.
             * @enum {string}
             */
            difficulty?: "easy" | "normal" | "hard";
            /** @description For `dungeon`. The party loses after this many rounds. Default: `60`. */
            roundLimit?: number;
        };
        /** Attempt */
        Attempt: {
            /** Format: date-time */
            at: string;
            /** @description The HTTP status, or for email the SMTP reply code. */
            status: number | null;
            /** @description Why there was no reply. */
            error: string | null;
            /** @description Why the receiver rejected the message, if it said: one line of at most 200 characters. It comes from the receiver, so escape it before showing it. */
            reason?: string;
        };
        /** Away */
        Away: {
            /** @description The start of the current holiday. Null if the player is not away. */
            from: string | null;
            /** @description Its end. Null if the player is not away. */
            until: string | null;
            /** @description The holiday that has not started yet, whether or not there is a current one. */
            booked: components["schemas"]["BookedHoliday"] | null;
            /** @description The days that will remain after these holidays, of the 30 allowed in any year. */
            daysLeft: number;
        };
        /** AwayRequest */
        AwayRequest: {
            /**
             * Format: date-time
             * @description A future time books the holiday. Default, or if it is past: now. Besides RFC 3339, any common notation with a date, a time of day and a zone is accepted.
             */
            from?: string;
            /**
             * Format: date-time
             * @description When the holiday ends. Besides RFC 3339, any common notation with a date, a time of day and a zone is accepted.
             */
            until: string;
        };
        /**
         * BoardLinks
         * @description Addresses of the spectator's picture at one version, which need no token.
         */
        BoardLinks: {
            /**
             * Format: uri
             * @description The address of the picture as PNG.
             */
            png: string;
            /**
             * Format: uri
             * @description The address of the picture as SVG.
             */
            svg: string;
            /**
             * Format: date-time
             * @description When both addresses stop working.
             */
            expiresAt: string;
        };
        /** BookedHoliday */
        BookedHoliday: {
            /** Format: date-time */
            from: string;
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
            /** @description The ruleset's word for what it is, such as `weapon` or `tile`. */
            kind: string;
        };
        /** Clock */
        Clock: {
            seconds: number | null;
            remindAfterSeconds: number | null;
            onTimeout: components["schemas"]["OnTimeout"];
            weekends: components["schemas"]["Weekends"];
        };
        /**
         * ClockRequest
         * @description The default `onTimeout` is `caretaker`, and the default `weekends` is `run`.
         */
        ClockRequest: {
            /** @description The time that a seat has for each turn or out-of-turn prompt. Default: no deadline. */
            seconds?: number;
            /** @description The delay before the single reminder. Default: half of `seconds`. */
            remindAfterSeconds?: number;
            onTimeout?: components["schemas"]["OnTimeout"];
            weekends?: components["schemas"]["Weekends"];
        };
        /** CreatedHook */
        CreatedHook: {
            id: string;
            /** @description Null for a player's hook. */
            gameId: string | null;
            url: string;
            format: components["schemas"]["HookFormat"];
            types: components["schemas"]["HookType"][];
            /** @description False if the hook was switched off after failures, which a test or a redelivery undoes, or while its `health` is `unconfirmed`. */
            active: boolean;
            offBecause: string | null;
            health: components["schemas"]["HookHealth"];
            /** @description The latest attempt of any delivery. */
            lastAttempt: components["schemas"]["Attempt"] | null;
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
         *       "heldFor": null,
         *       "createdAt": "2026-01-02T19:00:00.000Z"
         *     }
         */
        Delivery: {
            /** @description Sent as `webhook-id`. */
            id: string;
            type: components["schemas"]["DeliveryType"];
            gameId: string | null;
            /**
             * @description `skipped`: it was out of date by the time it could be sent, its address already had the same news, or the hook's owner may no longer watch the game.
             * @enum {string}
             */
            status: "pending" | "delivered" | "failed" | "skipped";
            attempts: components["schemas"]["Attempt"][];
            nextAttemptAt: string | null;
            /** @description Why it is, or was, delayed on purpose. */
            heldFor: ("quiet-hours" | "digest") | null;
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
         * @description Those that start with `mail.` go only to `email` hooks.
         * @enum {string}
         */
        DeliveryType: "turn.waiting" | "turn.reminder" | "game.updated" | "game.finished" | "hook.test" | "mail.confirmation" | "mail.sign-in" | "mail.answer";
        /** DiceRoll */
        DiceRoll: {
            /** @description Who or what rolled. */
            label: string;
            /** @description For each die, its number or the name of its face. */
            faces: string[];
            /** @description The sum, with any bonus. */
            total?: number;
        };
        /**
         * DungeonAbilityUsedEvent
         * @description An ability is used.
         */
        DungeonAbilityUsedEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "dungeon.ability-used";
            /** @description The facts, as this viewer may know them. */
            data: {
                /** @description Who uses it. */
                seat: number;
                /** @description The name of the talent, equipment or room. */
                name: string;
                /** @description The adventurer's or the equipment's id, or a room's id followed by `-room`. */
                source: string;
            };
        };
        /**
         * DungeonAbsorbAction
         * @description Assigns one point of damage to armor or health.
         */
        DungeonAbsorbAction: {
            /**
             * @description Names its kind, which decides its other fields. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "dungeon.absorb";
            /** @enum {string} */
            on: "armor" | "health";
        };
        /**
         * DungeonActiveMonster
         * @description A monster on the map.
         */
        DungeonActiveMonster: {
            /**
             * @description Where it is on the map.
             * @example S2E1
             */
            cell: string;
            /** @description Its card's id. */
            card: string;
            /** @description How the card lies: quarter turns clockwise from upright. */
            quarterTurns: number;
            /** @description Its name. */
            name: string;
            /** @description What it adds to its dice, at this game's difficulty. */
            attack: number;
            /** @description The health that it has left. */
            health: number;
            /** @description The health that it has lost. */
            damage: number;
            /** @description How many face-down cards it holds. */
            loot: number;
            /** @description The cells from which it can be attacked, and in which a turn must end with an attack. */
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
             * @description Names its kind, which decides its other fields. (enum property replaced by openapi-typescript)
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
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "dungeon.arrived";
            /** @description The facts, as this viewer may know them. */
            data: {
                /** @description Whose adventurer it is. */
                seat: number;
                /**
                 * @description Where the room is laid.
                 * @example S2E1
                 */
                cell: string;
                /** @description The id of the room's card. */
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
             * @description Names its kind, which decides its other fields. (enum property replaced by openapi-typescript)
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
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "dungeon.assisted";
            /** @description The facts, as this viewer may know them. */
            data: {
                /** @description Who adds a die. */
                seat: number;
            };
        };
        /**
         * DungeonAttackAbility
         * @description The effects that apply when a monster or boss wins a roll.
         */
        DungeonAttackAbility: {
            /** @description A singular noun for the story, such as `breath`. Default: `ability`. */
            name?: string;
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
             * @description Names its kind, which decides its other fields. (enum property replaced by openapi-typescript)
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
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "dungeon.attacked";
            /** @description The facts, as this viewer may know them. */
            data: {
                /** @description Who attacks. */
                seat: number;
                /** @description A monster's or the boss's id. */
                foe: string;
                /**
                 * @description Where the foe stands.
                 * @example S2E1
                 */
                cell?: string;
            };
        };
        /**
         * DungeonBoostedEvent
         * @description A stat rises for the turn.
         */
        DungeonBoostedEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "dungeon.boosted";
            /** @description The facts, as this viewer may know them. */
            data: {
                /** @description Whose stat. */
                seat: number;
                /**
                 * @description Which stat.
                 * @enum {string}
                 */
                stat: "speed" | "attack" | "damage";
                /** @description How much is added. */
                amount: number;
                causedBy?: components["schemas"]["DungeonCause"];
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
         * @description The boss, which is always at `C`.
         */
        DungeonBossState: {
            /** @description Which boss it is. Null until it wakes. */
            id: string | null;
            /** @description Its name. Null until it wakes. */
            name: string | null;
            /** @description Whether it is face up, and can be fought. */
            awake: boolean;
            /** @description What it adds to its dice, at this game's difficulty and party size. Null until it wakes. */
            attack: number | null;
            /** @description The health that it has left. Null until it wakes. */
            health: number | null;
            /** @description The health that it has lost. */
            damage: number;
            /** @description The cells from which it can be attacked. Empty until it wakes. */
            area: components["schemas"]["DungeonCell"][];
        };
        /**
         * DungeonBossWokeEvent
         * @description The boss is turned face up.
         */
        DungeonBossWokeEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "dungeon.boss-woke";
            /** @description The facts, as this viewer may know them. */
            data: {
                /** @description The boss's id. */
                boss: string;
                /**
                 * @description A way to a `gate` is open, or the `deck` is empty.
                 * @enum {string}
                 */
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
             * @description Names its kind, which decides its other fields. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "dungeon.build";
            card: string;
            /** @description null for a monster. */
            side: components["schemas"]["DungeonSide"] | null;
        };
        /**
         * DungeonBuildingEvent
         * @description A card leaves its source, and is about to be placed once a choice is made.
         */
        DungeonBuildingEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "dungeon.building";
            /** @description The facts, as this viewer may know them. */
            data: {
                /** @description Who chooses. */
                seat: number;
                /** @description The id of the room's or the monster's card. */
                card: string;
                /**
                 * @description Where the card came from: a hand, the deck or the burn pile.
                 * @enum {string}
                 */
                source?: "hand" | "deck" | "burn";
                causedBy?: components["schemas"]["DungeonCause"];
            };
        };
        /**
         * DungeonBuiltEvent
         * @description A room is built.
         */
        DungeonBuiltEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "dungeon.built";
            /** @description The facts, as this viewer may know them. */
            data: {
                /** @description Who builds it. */
                seat: number;
                /** @description The id of the room's card. */
                card: string;
                /**
                 * @description Where it is laid.
                 * @example S2E1
                 */
                cell: string;
                /** @description The sides that have a door, as the room now lies. */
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
                causedBy?: components["schemas"]["DungeonCause"];
            };
        };
        /**
         * DungeonBurnedEvent
         * @description Cards go to the burn pile.
         */
        DungeonBurnedEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "dungeon.burned";
            /** @description The facts, as this viewer may know them. */
            data: {
                /** @description The cards' ids. The last ends up on top. */
                cards: string[];
                /**
                 * @description `gear` is worn equipment, and `broken` is armor with no health left. `no-door` is a monster, from a hand or the deck, that has nowhere to appear.
                 * @enum {string}
                 */
                from: "hand" | "gear" | "broken" | "deck" | "map" | "no-door";
                /** @description Whose cards they were, for `hand`, `gear` and `broken`. Otherwise null. */
                seat: number | null;
                /** @description The cell that is emptied, for `map`. Otherwise null. */
                cell: components["schemas"]["DungeonCell"] | null;
                /** @description The place of the first card in `burnPile`: beneath any snack that is still in play. */
                pileIndex?: number;
                causedBy?: components["schemas"]["DungeonCause"];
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
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "dungeon.card-asked";
            /** @description The facts, as this viewer may know them. */
            data: {
                /** @description Who asks. */
                seat: number;
                /** @description Who holds the card. */
                partner: number;
                /** @description The card's id. */
                card: string;
            };
        };
        /** DungeonCardText */
        DungeonCardText: {
            /** @description The card's id. */
            id: string;
            /** @description The names of its item and its room, or a monster's name. */
            name: string;
            /** @description What it does, in sentences. */
            text: string;
        };
        /**
         * DungeonCause
         * @description The card, talent or foe that makes this happen. Absent for a plain action, and before revision 3 of the rules.
         */
        DungeonCause: {
            /**
             * @description What sort of thing it is. `item` and `room` are the two sides of a card.
             * @enum {string}
             */
            kind: "talent" | "item" | "room" | "foe-ability" | "burn-pip" | "lost-fight" | "knock-out";
            /** @description The adventurer's id for `talent` and `knock-out`, the card's for `item` and `room`, or else the foe's. */
            id: string;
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
             * @description Names its kind, which decides its other fields. (enum property replaced by openapi-typescript)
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
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "dungeon.chosen";
            /** @description The facts, as this viewer may know them. */
            data: {
                /** @description Who plays it. */
                seat: number;
                /** @description The adventurer's id. */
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
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "dungeon.declined";
            /** @description The facts, as this viewer may know them. */
            data: {
                /** @description Who declines. */
                seat: number;
                /**
                 * @description What was on offer.
                 * @enum {string}
                 */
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
             * @description Names its kind, which decides its other fields. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "dungeon.draw";
        };
        /**
         * DungeonEffect
         * @description One thing that a card, a talent or a foe does.
         */
        DungeonEffect: {
            /**
             * @description Removes damage from health or armor.
             * @constant
             */
            kind: "heal";
            /** @description How many points or cards. */
            amount: number;
            /**
             * @description The adventurer, all in its room, or everyone.
             * @enum {string}
             */
            who: "self" | "room" | "party";
        } | {
            /**
             * @description The adventurer takes damage.
             * @constant
             */
            kind: "damage";
            /** @description How many points or cards. */
            amount: number;
        } | {
            /**
             * @description Stops a slide, and ends the adventurer's turn.
             * @constant
             */
            kind: "halt";
        } | {
            /**
             * @description Raises a stat until the turn ends.
             * @constant
             */
            kind: "boost";
            /**
             * @description The stat that rises.
             * @enum {string}
             */
            stat: "speed" | "attack" | "damage";
            /** @description How many points or cards. */
            amount: number;
        } | {
            /**
             * @description Moves in a straight line over anything, into a room.
             * @constant
             */
            kind: "jump";
            /** @description Exactly this many cells. */
            distance: number;
            /**
             * @description `away` means away from the monster that won the roll, or from the boss if no monster is involved.
             * @enum {string}
             */
            way: "chosen" | "away";
        } | {
            /**
             * @description Moves in a straight line for as long as doors connect.
             * @constant
             */
            kind: "slide";
            /**
             * @description `away` means away from the monster that won the roll, or from the boss if no monster is involved.
             * @enum {string}
             */
            way: "chosen" | "away";
        } | {
            /**
             * @description Moves to another adventurer's room.
             * @constant
             */
            kind: "join";
        } | {
            /**
             * @description Brings another adventurer to this room.
             * @constant
             */
            kind: "summon";
        } | {
            /**
             * @description Builds a pile's top card at an open door.
             * @constant
             */
            kind: "build";
            /**
             * @description Where the card comes from. `burn` is the burn pile.
             * @enum {string}
             */
            from: "deck" | "burn";
        } | {
            /**
             * @description Moves a room one cell, with everyone in it.
             * @constant
             */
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
            /**
             * @description Turns a room a quarter turn.
             * @constant
             */
            kind: "twist";
            /**
             * @description `here` is the adventurer's room. `near` adds the four rooms beside it.
             * @enum {string}
             */
            reach: "here" | "near";
        } | {
            /**
             * @description Turns a monster whose area the adventurer is in a quarter turn.
             * @constant
             */
            kind: "twist-monster";
        } | {
            /**
             * @description Burns a neighbouring room, or deals 1 damage to someone in it.
             * @constant
             */
            kind: "burn-room";
        } | {
            /**
             * @description Shuffles an empty neighbouring room into the deck.
             * @constant
             */
            kind: "shuffle-room";
        } | {
            /**
             * @description Takes a card into the hand.
             * @constant
             */
            kind: "loot";
            /**
             * @description Where the card comes from. `burn` is the burn pile.
             * @enum {string}
             */
            from: "deck" | "burn" | "monster";
        } | {
            /**
             * @description Shuffles the hand into the deck, and takes as many cards.
             * @constant
             */
            kind: "shuffle-hand";
        } | {
            /**
             * @description Burns a card from the hand.
             * @constant
             */
            kind: "burn-card";
        } | {
            /**
             * @description Burns cards from the deck's top.
             * @constant
             */
            kind: "burn-deck";
            /** @description How many points or cards. */
            amount: number;
        } | {
            /**
             * @description Burns a piece of equipment.
             * @constant
             */
            kind: "burn-gear";
            /**
             * @description The slot that is emptied.
             * @enum {string}
             */
            slot: "weapon" | "armor" | "spell";
        } | {
            /**
             * @description Damages a foe whose area the adventurer is in, with no roll.
             * @constant
             */
            kind: "strike";
            /** @description How many points or cards. */
            amount: number;
        } | {
            /**
             * @description The foe that won the roll heals.
             * @constant
             */
            kind: "monster-heal";
            /** @description How many points or cards. */
            amount: number;
        } | {
            /**
             * @description The monster that won the roll adds a card to its loot.
             * @constant
             */
            kind: "monster-loot";
            /**
             * @description Where the card comes from. `burn` is the burn pile.
             * @enum {string}
             */
            from: "deck" | "hand";
        } | {
            /**
             * @description Adds to the party's total in a roll.
             * @constant
             */
            kind: "add-to-roll";
            /** @description How many points or cards. */
            amount: number;
        } | {
            /**
             * @description Changes the adventurer's rolled die.
             * @constant
             */
            kind: "set-die";
            /** @description The number that it then shows. */
            to: number;
        } | {
            /**
             * @description Rolls one die again.
             * @constant
             */
            kind: "reroll";
            /**
             * @description The adventurer's die, or the foe's highest.
             * @enum {string}
             */
            whose: "own" | "monster";
        } | {
            /**
             * @description A slide with a limit.
             * @constant
             */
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
             * @description Names its kind, which decides its other fields. (enum property replaced by openapi-typescript)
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
             * @description Names its kind, which decides its other fields. (enum property replaced by openapi-typescript)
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
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "dungeon.equipped";
            /** @description The facts, as this viewer may know them. */
            data: {
                /** @description Who equips it, from the hand. */
                seat: number;
                /** @description The card's id. */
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
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "dungeon.finished";
            /** @description The facts, as this viewer may know them. */
            data: {
                /**
                 * @description The boss is dead, every adventurer is out, or the last round is over. `idle` occurs only under revision 1 of the rules.
                 * @enum {string}
                 */
                ending: "won" | "fallen" | "idle" | "time";
                /** @description The boss's id, even if it never woke. */
                boss: string;
                /** @description The round in which the game ends. */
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
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "dungeon.first-rolled";
            /** @description The facts, as this viewer may know them. */
            data: {
                /** @description Who rolls. */
                seat: number;
                /** @description The number rolled. The highest goes first, and seats that share it roll again. */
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
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "dungeon.foe-damaged";
            /** @description The facts, as this viewer may know them. */
            data: {
                /** @description A monster's or the boss's id. */
                foe: string;
                /** @description The damage dealt. It can be more than the health that was left. */
                amount: number;
                /** @description The health that the foe has afterwards. */
                health: number;
                /**
                 * @description Where the foe stands.
                 * @example S2E1
                 */
                cell?: string;
                /** @description Who dealt the damage. */
                seat?: number;
                /** @description Whether the foe heals this damage unless it is attacked in this turn. */
                temporary?: boolean;
                causedBy?: components["schemas"]["DungeonCause"];
            };
        };
        /**
         * DungeonFoeHealedEvent
         * @description A monster or the boss heals.
         */
        DungeonFoeHealedEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "dungeon.foe-healed";
            /** @description The facts, as this viewer may know them. */
            data: {
                /** @description A monster's or the boss's id. */
                foe: string;
                /** @description The damage removed. */
                amount: number;
                /** @description The health that the foe has afterwards. */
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
                causedBy?: components["schemas"]["DungeonCause"];
            };
        };
        /**
         * DungeonGiveAction
         * @description Starts to give a card.
         */
        DungeonGiveAction: {
            /**
             * @description Names its kind, which decides its other fields. (enum property replaced by openapi-typescript)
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
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "dungeon.halted";
            /** @description The facts, as this viewer may know them. */
            data: {
                /** @description Who stops sliding and, if it is their turn, must finish it. */
                seat: number;
                causedBy?: components["schemas"]["DungeonCause"];
            };
        };
        /**
         * DungeonHealAction
         * @description Divides healing between health and armor.
         */
        DungeonHealAction: {
            /**
             * @description Names its kind, which decides its other fields. (enum property replaced by openapi-typescript)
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
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "dungeon.healed";
            /** @description The facts, as this viewer may know them. */
            data: {
                /** @description Who is healed. */
                seat: number;
                /** @description Damage that was about to land, and now does not. */
                cancelled: number;
                /** @description The health restored. */
                health: number;
                /** @description The armor restored. */
                armor: number;
                /** @description The adventurer's health afterwards. */
                healthLeft?: number;
                /** @description The armor's health afterwards. */
                armorLeft?: number;
                causedBy?: components["schemas"]["DungeonCause"];
            };
        };
        /**
         * DungeonHitEvent
         * @description An adventurer is about to take damage.
         */
        DungeonHitEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "dungeon.hit";
            /** @description The facts, as this viewer may know them. */
            data: {
                /** @description Who is hit. */
                seat: number;
                /** @description The damage, before any snack cancels some of it. */
                amount: number;
                /**
                 * @description Where the adventurer stands.
                 * @example S2E1
                 */
                cell?: string;
                causedBy?: components["schemas"]["DungeonCause"];
            };
        };
        /**
         * DungeonKnockedOutEvent
         * @description An adventurer is knocked out.
         */
        DungeonKnockedOutEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "dungeon.knocked-out";
            /** @description The facts, as this viewer may know them. */
            data: {
                /** @description Who falls. */
                seat: number;
                /** @description Whether it leaves the game, because the deck is empty. */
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
         * @description An adventurer.
         */
        DungeonMember: {
            /** @description Who plays it. */
            seat: number;
            /** @description The adventurer's id. */
            adventurer: string;
            /** @description Where it stands. Null before the starting rooms are dealt, and after leaving the game. */
            cell: components["schemas"]["DungeonCell"] | null;
            /** @description The health that it has lost. */
            damage: number;
            /** @description The health that its armor has lost. */
            armorDamage: number;
            /** @description The ids of its cards. Hands are public. */
            hand: string[];
            /** @description What it has equipped. */
            gear: {
                /** @description The id of the weapon, or null. */
                weapon: string | null;
                /** @description The id of the armor, or null. */
                armor: string | null;
                /** @description The id of the spell, or null. */
                spell: string | null;
            };
            /** @description The equipped cards whose upgrade applies now. */
            upgraded: string[];
            /** @description Its numbers, with its talent, its equipment and this turn's boosts. */
            stats: {
                /** @description Its steps in a turn. Also added to trap rolls. */
                speed: number;
                /** @description Added to its attack rolls. */
                attack: number;
                /** @description What a won attack deals. */
                damage: number;
                /** @description The most cards that it keeps at the end of its turn. */
                handSize: number;
                /** @description Added to its trap rolls, beside its speed. */
                traps: number;
                /** @description Added to a roll that it assists, beside its die. */
                assist: number;
                /** @description The health that it has left. */
                health: number;
                /** @description The health that its armor has left, or 0. */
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
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "dungeon.monster-defeated";
            /** @description The facts, as this viewer may know them. */
            data: {
                /** @description The id of the monster's card. */
                card: string;
                /**
                 * @description Where it stood.
                 * @example S2E1
                 */
                cell: string;
                /** @description The ids of the cards that it held. `dungeon.took` events hand them out. */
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
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "dungeon.monster-looted";
            /** @description The facts, as this viewer may know them. */
            data: {
                /** @description A monster's or the boss's id. */
                foe: string;
                /** @description The card that it takes, or null if it came from the deck. */
                card: string | null;
                /** @description Whose hand the card left, or null if it came from the deck. */
                seat?: number | null;
                causedBy?: components["schemas"]["DungeonCause"];
            };
        };
        /**
         * DungeonMonsterPlacedEvent
         * @description A monster becomes active.
         */
        DungeonMonsterPlacedEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "dungeon.monster-placed";
            /** @description The facts, as this viewer may know them. */
            data: {
                /** @description The id of the monster's card. */
                card: string;
                /**
                 * @description Where it stands.
                 * @example S2E1
                 */
                cell: string;
                /**
                 * @description The side that its bottom edge points to.
                 * @enum {string}
                 */
                facing: "north" | "east" | "south" | "west";
                /** @description How many cards it takes from the deck, face down. */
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
                causedBy?: components["schemas"]["DungeonCause"];
            };
        };
        /**
         * DungeonMonsterTurnedEvent
         * @description A monster is twisted.
         */
        DungeonMonsterTurnedEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "dungeon.monster-turned";
            /** @description The facts, as this viewer may know them. */
            data: {
                /** @description The id of the monster's card. */
                card: string;
                /**
                 * @description The side that its bottom edge now points to.
                 * @enum {string}
                 */
                facing: "north" | "east" | "south" | "west";
                /**
                 * @description Where the foe stands.
                 * @example S2E1
                 */
                cell?: string;
                /** @description The cells from which the foe can be attacked. */
                area?: components["schemas"]["DungeonCell"][];
                causedBy?: components["schemas"]["DungeonCause"];
            };
        };
        /**
         * DungeonMoveAction
         * @description Steps into a connected room.
         */
        DungeonMoveAction: {
            /**
             * @description Names its kind, which decides its other fields. (enum property replaced by openapi-typescript)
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
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "dungeon.moved";
            /** @description The facts, as this viewer may know them. */
            data: {
                /** @description Who moves. */
                seat: number;
                /**
                 * @description The cell that it leaves.
                 * @example S2E1
                 */
                from: string;
                /**
                 * @description The cell that it enters.
                 * @example S2E1
                 */
                cell: string;
                /** @description The id of the card of the room that it enters. */
                card: string;
                /**
                 * @description Only `walk` uses a step. A `slide` has one event for each room. `covered`: a room was shifted onto it, so `from` equals `cell`.
                 * @enum {string}
                 */
                how: "walk" | "jump" | "slide" | "magic" | "covered";
                causedBy?: components["schemas"]["DungeonCause"];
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
             * @description Names its kind, which decides its other fields. (enum property replaced by openapi-typescript)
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
            /** @description How many points or cards. */
            amount: number;
        } | {
            /** @constant */
            kind: "resist";
            /** @description How many points or cards. */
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
            /**
             * @description The kind of question. The ruleset's `tips` explain each.
             * @enum {string}
             */
            kind: "adventurer" | "starting-room" | "turn" | "target" | "hand-size" | "monster" | "build" | "trade" | "effect" | "shrine" | "assist" | "roll" | "spoils" | "pips" | "incoming-damage" | "place-damage";
            /** @description The adventurer that it affects: in a fight the attacker, and in a trade the receiver. */
            subject?: number;
            /** @description The card being placed, asked for or shared, or the foe. */
            card?: string;
            /** @description The burn pips or the damage that is still to be placed. */
            amount?: number;
            effect?: components["schemas"]["DungeonEffect"];
            causedBy?: components["schemas"]["DungeonCause"];
            roll?: components["schemas"]["DungeonRoll"];
            /** @description For `assist`: the seats that have joined so far. */
            helpers?: number[];
            /** @description In a simultaneous set-up, each seat's adventurer, or null. `party` is empty until all have chosen. */
            chosen?: (string | null)[];
        };
        /**
         * DungeonPickCardAction
         * @description Picks a card.
         */
        DungeonPickCardAction: {
            /**
             * @description Names its kind, which decides its other fields. (enum property replaced by openapi-typescript)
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
             * @description Names its kind, which decides its other fields. (enum property replaced by openapi-typescript)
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
             * @description Names its kind, which decides its other fields. (enum property replaced by openapi-typescript)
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
             * @description Names its kind, which decides its other fields. (enum property replaced by openapi-typescript)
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
        /**
         * DungeonRoll
         * @description A roll that can still be changed. The party needs the higher total.
         */
        DungeonRoll: {
            /** @description The id of the trap's card, the monster or the boss. */
            against: string;
            /** @description The party's dice. The attacker's comes first. */
            dice: {
                /** @description Who rolled it. */
                seat: number;
                /** @description The number that it shows. */
                value: number;
            }[];
            /** @description Added to the party's dice. */
            bonus: number;
            /** @description The foe's dice. Empty for a trap. */
            foeDice: number[];
            /** @description The foe's attack, or the trap's number. */
            foeBonus: number;
        };
        /**
         * DungeonRollChangedEvent
         * @description A snack or an ability changes a roll.
         */
        DungeonRollChangedEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "dungeon.roll-changed";
            /** @description The facts, as this viewer may know them. */
            data: {
                /** @description The party's dice and bonuses together. It wins only if it is higher than `toBeat`. */
                total: number;
                /** @description The foe's dice and attack together, or the trap's number. */
                toBeat: number;
                /** @description The party's dice. The attacker's comes first. */
                dice: number[];
                /** @description The foe's dice. Empty for a trap. */
                foeDice: number[];
                /** @description The id of the trap's card, the monster or the boss. */
                against?: string;
                /** @description The seat that rolled each of `dice`. */
                rollers?: number[];
                causedBy?: components["schemas"]["DungeonCause"];
            };
        };
        /**
         * DungeonRollSettledEvent
         * @description A roll becomes final.
         */
        DungeonRollSettledEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "dungeon.roll-settled";
            /** @description The facts, as this viewer may know them. */
            data: {
                /** @description The attacker, or the adventurer in the trap. */
                seat: number;
                /** @description The id of the trap's card, the monster or the boss. */
                against: string;
                /** @description Whether it was rolled against a trap. */
                trap: boolean;
                /** @description Whether the party has the higher total. */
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
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "dungeon.rolled";
            /** @description The facts, as this viewer may know them. */
            data: {
                /** @description The attacker, or the adventurer in the trap. */
                seat: number;
                /** @description The id of the trap's card, the monster or the boss. */
                against: string;
                /** @description The party's dice and bonuses together. It wins only if it is higher than `toBeat`. */
                total: number;
                /** @description The foe's dice and attack together, or the trap's number. */
                toBeat: number;
                /** @description The party's dice. The attacker's comes first. */
                dice: number[];
                /** @description The foe's dice. Empty for a trap. */
                foeDice: number[];
                /** @description The seat that rolled each of `dice`. */
                rollers?: number[];
            };
        };
        /** DungeonRoom */
        DungeonRoom: {
            /**
             * @description Where it is on the map.
             * @example S2E1
             */
            cell: string;
            /** @description Its card's id. */
            card: string;
            /** @description How the card lies: quarter turns clockwise from upright. */
            quarterTurns: number;
            /** @description Its name. */
            name: string;
            kind: components["schemas"]["DungeonRoomKind"];
            /** @description The sides that have a door, as the room lies. */
            doors: components["schemas"]["DungeonSide"][];
            /** @description A ward's own cell and the others that it covers. Empty for any other room. */
            area: components["schemas"]["DungeonCell"][];
            /** @description The cards of the rooms beneath it, bottom first. */
            covers: string[];
        };
        /**
         * DungeonRoomKind
         * @description A corridor has only doors. A trap makes whoever enters roll. A ward gives an ability in its area, and a shrine inside it.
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
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "dungeon.room-turned";
            /** @description The facts, as this viewer may know them. */
            data: {
                /** @description The id of the room's card. */
                card: string;
                /**
                 * @description Where it lies.
                 * @example S2E1
                 */
                cell: string;
                /** @description The sides that have a door, as the room now lies. */
                doors: components["schemas"]["DungeonSide"][];
                /** @description How the card lies: quarter turns clockwise from upright. */
                quarterTurns?: number;
                /** @description The cells that the room covers as a ward. Empty for any other room. */
                area?: components["schemas"]["DungeonCell"][];
                causedBy?: components["schemas"]["DungeonCause"];
            };
        };
        /**
         * DungeonRoundBeganEvent
         * @description A round begins.
         */
        DungeonRoundBeganEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "dungeon.round-began";
            /** @description The facts, as this viewer may know them. */
            data: {
                /** @description Its number, from 1. */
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
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "dungeon.round-limit-near";
            /** @description The facts, as this viewer may know them. */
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
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "dungeon.shifted";
            /** @description The facts, as this viewer may know them. */
            data: {
                /** @description The id of the room's card. */
                card: string;
                /**
                 * @description The cell that it leaves empty.
                 * @example S2E1
                 */
                from: string;
                /**
                 * @description The cell that it moves to.
                 * @example S2E1
                 */
                to: string;
                /** @description The card of the room that it covers there, or null. */
                covered: string | null;
                /** @description The adventurers who move with the room. */
                carried?: number[];
                /** @description The cells that the room covers as a ward. Empty for any other room. */
                area?: components["schemas"]["DungeonCell"][];
                causedBy?: components["schemas"]["DungeonCause"];
            };
        };
        /**
         * DungeonShuffledEvent
         * @description Cards are shuffled into the deck.
         */
        DungeonShuffledEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "dungeon.shuffled";
            /** @description The facts, as this viewer may know them. */
            data: {
                /** @description The cards' ids. */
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
                causedBy?: components["schemas"]["DungeonCause"];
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
             * @description Names its kind, which decides its other fields. (enum property replaced by openapi-typescript)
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
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "dungeon.snacked";
            /** @description The facts, as this viewer may know them. */
            data: {
                /** @description Who plays it, from the hand. */
                seat: number;
                /** @description The snack's id. */
                card: string;
                /** @description Whom it affects. */
                on: number;
                /** @description Its place in `burnPile`, unless its effects burn or take cards first. */
                pileIndex?: number;
            };
        };
        /**
         * DungeonTookEvent
         * @description Cards go to a hand.
         */
        DungeonTookEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "dungeon.took";
            /** @description The facts, as this viewer may know them. */
            data: {
                /** @description Whose hand. */
                seat: number;
                /** @description The cards' ids, in the order in which they are added. */
                cards: string[];
                /**
                 * @description `line` (the opening deal), `draw` and `deck` (an effect) take from the deck, and `burn` from the burn pile. `monster` takes a living monster's loot, and `spoils` a dead one's.
                 * @enum {string}
                 */
                from: "line" | "draw" | "deck" | "burn" | "monster" | "spoils";
                /** @description The monster that held the cards, for `monster` and `spoils`. Otherwise null. */
                foe?: string | null;
                causedBy?: components["schemas"]["DungeonCause"];
            };
        };
        /**
         * DungeonTradeBeganEvent
         * @description A player starts to give or ask.
         */
        DungeonTradeBeganEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "dungeon.trade-began";
            /** @description The facts, as this viewer may know them. */
            data: {
                /** @description Whose turn it is. */
                seat: number;
                /** @description The other adventurer. */
                partner: number;
                /** @description True if `seat` gives a card, and false if it asks for one. */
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
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "dungeon.traded";
            /** @description The facts, as this viewer may know them. */
            data: {
                /** @description Whose hand it leaves. */
                from: number;
                /** @description Whose hand it joins. */
                to: number;
                /** @description The card's id. */
                card: string;
            };
        };
        /** DungeonTurn */
        DungeonTurn: {
            /** @description Whose turn it is. */
            seat: number;
            /** @description The steps walked so far. */
            stepsTaken: number;
            /** @description Whether the turn's one draw is used. */
            hasDrawn: boolean;
            /** @description What effects add until the turn ends. `stats` already includes it. */
            boosts: {
                /** @description Added to speed. */
                speed: number;
                /** @description Added to attack. */
                attack: number;
                /** @description Added to damage. */
                damage: number;
            };
            /** @description Whether a halt has ended the actions of this turn. */
            halted: boolean;
            /** @description The `source` of each ability that has been used. */
            used: string[];
            /** @description The cards that have been given or asked for, and cannot be again. */
            traded: string[];
            /** @description The traps that have been rolled against. Each tests an adventurer once in a turn. */
            sprung: {
                /** @description Who rolled. */
                seat: number;
                /** @description The id of the trap's card. */
                card: string;
            }[];
            /** @description Damage from cards, which each foe recovers unless it is attacked this turn. */
            struck?: {
                /** @description A monster's or the boss's id. */
                foe: string;
                /** @description The damage dealt. */
                amount: number;
            }[];
        };
        /**
         * DungeonTurnAction
         * @description Chooses the orientation of a room or monster that is being placed or twisted.
         */
        DungeonTurnAction: {
            /**
             * @description Names its kind, which decides its other fields. (enum property replaced by openapi-typescript)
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
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "dungeon.turn-began";
            /** @description The facts, as this viewer may know them. */
            data: {
                /** @description Whose turn it is. */
                seat: number;
                /** @description The round that it belongs to. */
                round?: number;
            };
        };
        /**
         * DungeonTurnEndedEvent
         * @description A player ends a turn without attacking.
         */
        DungeonTurnEndedEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "dungeon.turn-ended";
            /** @description The facts, as this viewer may know them. */
            data: {
                /** @description Whose turn it was. */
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
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "dungeon.upgrade-changed";
            /** @description The facts, as this viewer may know them. */
            data: {
                /** @description Who wears it. */
                seat: number;
                /** @description The equipment's id. */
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
            /** @description How many points or cards. */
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
             * @description Names its kind, which decides its other fields. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "dungeon.use";
            source: string;
        };
        /** DungeonView */
        DungeonView: {
            /**
             * @description The ruleset's id. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "dungeon";
            /** @description The round in play, from 1. It is 0 during the set-up. */
            round: number;
            /** @description The party loses when this round is over. */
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
            /** @description The order of turns in each round. Empty during the set-up. */
            order: number[];
            /** @description The turn in progress. Null before the first turn and after the game. */
            turn: components["schemas"]["DungeonTurn"] | null;
            /** @description The open question. Null once the game is over. */
            pending: components["schemas"]["DungeonPending"] | null;
            /** @description The top room of each cell that has one, oldest first. */
            rooms: components["schemas"]["DungeonRoom"][];
            /** @description The living monsters on the map, oldest first. */
            monsters: components["schemas"]["DungeonActiveMonster"][];
            boss: components["schemas"]["DungeonBossState"];
            /** @description The adventurers that have been chosen, by seat. */
            party: components["schemas"]["DungeonMember"][];
            /** @description The viewer's own cards, in the order that commands number them. */
            hand: components["schemas"]["DungeonCardText"][];
            /** @description How many cards the deck holds. */
            deck: number;
            /** @description The ids of the burned cards, bottom card first. */
            burnPile: string[];
        };
        /**
         * DungeonWoundedEvent
         * @description An adventurer or its armor takes damage.
         */
        DungeonWoundedEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "dungeon.wounded";
            /** @description The facts, as this viewer may know them. */
            data: {
                /** @description Who is wounded. */
                seat: number;
                /**
                 * @description What takes the damage.
                 * @enum {string}
                 */
                on: "armor" | "health";
                /** @description The damage that it takes. */
                amount: number;
                /** @description The armor or health that remains. */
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
            /** @description Always empty, since nothing has been dealt. */
            hand: {
                /** @description The card's id. */
                id: string;
                /** @description Its name. */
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
             * @description Names its kind, which decides its other fields. (enum property replaced by openapi-typescript)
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
             * @description Names its kind, which decides its other fields. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "escape.attack";
            /**
             * @description The die that pays.
             * @enum {string}
             */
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
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "escape.attacked";
            /** @description The facts, as this viewer may know them. */
            data: {
                /**
                 * @description The attacker.
                 * @example red-brute
                 */
                boggart: string;
                /**
                 * @description The boggart that is attacked, or `ooze`.
                 * @example red-brute
                 */
                target: string;
                /** @description Its strength, before any is stopped. */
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
             * @description Names its kind, which decides its other fields. (enum property replaced by openapi-typescript)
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
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "escape.blocked";
            /** @description The facts, as this viewer may know them. */
            data: {
                /**
                 * @description The boggart that acts.
                 * @example red-brute
                 */
                boggart: string;
                /** @description The shield tokens that the boggart has left. */
                shields?: number;
            };
        };
        /** EscapeBoggart */
        EscapeBoggart: {
            id: components["schemas"]["EscapeFigureId"];
            /** @description Its gang's seat. */
            seat: number;
            /** @description Its id in the pack's `boggarts`. */
            kind: string;
            /**
             * @description `running` while it is in the sewer. `lost` if it was still there at the turn limit.
             * @enum {string}
             */
            status: "running" | "escaped" | "swallowed" | "killed" | "lost";
            /** @description null once it has left the sewer. */
            square: components["schemas"]["EscapeSquare"] | null;
            /** @description The health that it has left. */
            health: number;
            /** @description Its shield tokens. */
            shields: number;
            /** @description The goods tokens that it carries, or escaped with. */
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
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "escape.bogged-down";
            /** @description The facts, as this viewer may know them. */
            data: {
                /**
                 * @description The boggart that it happens to.
                 * @example red-brute
                 */
                boggart: string;
                /** @description The id of the action card or tile card that caused it, if one did. */
                byCard?: string;
            };
        };
        /**
         * EscapeBoostAction
         * @description Takes the step that a boost gives.
         */
        EscapeBoostAction: {
            /**
             * @description Names its kind, which decides its other fields. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "escape.boost";
            to: components["schemas"]["EscapeSquare"];
        };
        /**
         * EscapeCard
         * @description An action card or a tile card.
         */
        EscapeCard: {
            /** @description Its id in the pack's `cards`. Copies share it. */
            id: string;
            /** @description The name printed on it. */
            name: string;
            /** @description What it does, in sentences. */
            text: string;
        };
        /**
         * EscapeCardPlayedEvent
         * @description An action card is played. Its effects follow.
         */
        EscapeCardPlayedEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "escape.card-played";
            /** @description The facts, as this viewer may know them. */
            data: {
                /** @description The gang's seat. */
                seat: number;
                /** @description The id of the action card. */
                card: string;
                /**
                 * @description The boggart that it is played for.
                 * @example red-brute
                 */
                boggart: string;
            };
        };
        /**
         * EscapeCardsDrawnEvent
         * @description A gang draws action cards.
         */
        EscapeCardsDrawnEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "escape.cards-drawn";
            /** @description The facts, as this viewer may know them. */
            data: {
                /** @description The gang's seat. */
                seat: number;
                /** @description How many it drew. 0 if none was left. */
                count: number;
                /** @description Their ids. Null for all but the seat that drew them. */
                cards: string[] | null;
                /** @description The id of the action card or tile card that caused it, if one did. */
                byCard?: string;
            };
        };
        /**
         * EscapeDecoyAction
         * @description Chooses where a Decoy sends the Ooze.
         */
        EscapeDecoyAction: {
            /**
             * @description Names its kind, which decides its other fields. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "escape.decoy";
            to: components["schemas"]["EscapeSquare"];
        };
        /**
         * EscapeDieChangedEvent
         * @description The first unspent die that shows `from` now shows `to`.
         */
        EscapeDieChangedEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "escape.die-changed";
            /** @description The facts, as this viewer may know them. */
            data: {
                /**
                 * @description A boggart, or `ooze`.
                 * @example red-brute
                 */
                figure: string;
                from: components["schemas"]["EscapeFace"];
                to: components["schemas"]["EscapeFace"];
                /** @description True for a reroll, and false if a card chose the face. */
                rolled: boolean;
                /** @description The id of the action card or tile card that caused it, if one did. */
                byCard?: string;
                /** @description The Ooze's player, if the Ooze did it and has one. */
                oozeSeat?: number;
            };
        };
        /**
         * EscapeDiedEvent
         * @description A figure leaves the game.
         */
        EscapeDiedEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "escape.died";
            /** @description The facts, as this viewer may know them. */
            data: {
                /**
                 * @description A boggart, or `ooze`.
                 * @example red-brute
                 */
                figure: string;
                /**
                 * @description Damage, a card that kills outright, the Ooze, or the turn limit.
                 * @enum {string}
                 */
                cause: "wounds" | "fall" | "swallowed" | "time";
                /** @description Where it stood. */
                square: string;
                /** @description The goods tokens that it carried. They fall on its square, unless it was swallowed. */
                goods: number;
                /**
                 * @description The boggart that killed it, if one did.
                 * @example red-brute
                 */
                attacker?: string;
                /** @description The id of the action card or tile card that caused it, if one did. */
                byCard?: string;
                /** @description The Ooze's player, if the Ooze did it and has one. */
                oozeSeat?: number;
            };
        };
        /**
         * EscapeEdgeReachedEvent
         * @description A boggart steps off the far edge.
         */
        EscapeEdgeReachedEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "escape.edge-reached";
            /** @description The facts, as this viewer may know them. */
            data: {
                /**
                 * @description The boggart that acts.
                 * @example red-brute
                 */
                boggart: string;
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
         * EscapeEffectAppliedEvent
         * @description A card's effect changes a round or a threat, or leads to a question.
         */
        EscapeEffectAppliedEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "escape.effect-applied";
            /** @description The facts, as this viewer may know them. */
            data: {
                /**
                 * @description The boggart that it happens to.
                 * @example red-brute
                 */
                boggart: string;
                /** @description The id of the action card or tile card. */
                byCard: string;
                /**
                 * @description The `kind` of the card's effect. Later events give the outcome of `damage` and the kinds after it. A kind that is not listed has an event of its own.
                 * @enum {string}
                 */
                effect: "extra-steps" | "diagonal-step" | "extra-damage" | "reach" | "prevent-damage" | "cancel-push" | "damage" | "boost" | "reroll" | "swap" | "teleport" | "divert-ooze";
                /** @description The steps gained, the new reach, or the damage added, stopped or threatened. Otherwise 1. */
                amount: number;
            };
        };
        /**
         * EscapeEndAction
         * @description Ends the round.
         */
        EscapeEndAction: {
            /**
             * @description Names its kind, which decides its other fields. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "escape.end";
        };
        /**
         * EscapeEscapedEvent
         * @description A boggart reaches the Warrens, and leaves the board.
         */
        EscapeEscapedEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "escape.escaped";
            /** @description The facts, as this viewer may know them. */
            data: {
                /**
                 * @description The boggart that acts.
                 * @example red-brute
                 */
                boggart: string;
                /** @description The goods tokens that it scores. */
                goods: number;
                /** @description The square of the exit that it left by. */
                square?: string;
            };
        };
        /**
         * EscapeFace
         * @description A face of the die.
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
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "escape.figures-placed";
            /** @description The facts, as this viewer may know them. */
            data: {
                /** @description Every gang's boggarts, in seat order. */
                boggarts: {
                    id: components["schemas"]["EscapeFigureId"];
                    /** @description The gang's seat. */
                    seat: number;
                    /** @description Its id in the pack's `boggarts`. */
                    kind: string;
                    /** @description Where it starts. */
                    square: string;
                    /** @description Its full health. */
                    health: number;
                    /** @description The goods tokens that it starts with. */
                    goods: number;
                }[];
                /** @description The Ooze. */
                ooze: {
                    /** @description Where it starts. */
                    square: string;
                    /** @description Its full health. */
                    health: number;
                    /** @description Its player, or null if it is mindless. */
                    seat: number | null;
                };
                /** @description These fields of the view at this moment: only the starter is laid, and no card is dealt. */
                table?: {
                    /** @description The last turn to be played. */
                    turnLimit: number;
                    /**
                     * @description The game's option. `gang` is a house rule.
                     * @enum {string}
                     */
                    turnOrder: "alternate" | "gang";
                    /** @description The tiles still to be laid, counting the exit. */
                    tilesToLay: number;
                    /** @description The spare goods tokens. */
                    goodsSupply: number;
                    /** @description The cards left in the action deck. */
                    actionDeck: number;
                    /** @description The tile cards that have not been turned over. */
                    tileDeck: number;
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
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "escape.finished";
            /** @description The facts, as this viewer may know them. */
            data: {
                /**
                 * @description Who has won.
                 * @enum {string}
                 */
                ending: "gang" | "ooze" | "nobody";
                /** @description The winning seats. Empty if nobody or a mindless Ooze has won. */
                winners: number[];
                /** @description What each gang brought out. */
                scores: {
                    /** @description The gang's seat. */
                    seat: number;
                    /** @description The goods tokens that it carried out. */
                    goods: number;
                    /** @description Its boggarts that escaped, which break a tie. */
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
            /** @description The seat that plays it. */
            seat: number;
            /**
             * @description Its colour, which begins its boggarts' ids.
             * @enum {string}
             */
            colour: "red" | "green" | "blue";
            /** @description The action cards in its hand. */
            cards: number;
            /** @description The goods tokens that it has carried out: its score. */
            goodsOut: number;
            /** @description Its boggarts that have escaped. */
            boggartsOut: number;
        };
        /**
         * EscapeGoodsTakenEvent
         * @description A boggart gains goods.
         */
        EscapeGoodsTakenEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "escape.goods-taken";
            /** @description The facts, as this viewer may know them. */
            data: {
                /**
                 * @description The boggart that acts.
                 * @example red-brute
                 */
                boggart: string;
                /** @description The tokens that it gains. 0 if it is full or the tokens have run out. */
                count: number;
                /** @description The tokens that it now carries. */
                goods: number;
                /**
                 * @description The boggart's own square, or the spare tokens.
                 * @enum {string}
                 */
                source?: "floor" | "supply";
                /** @description Where it stands. */
                square?: string;
                /** @description The id of the action card or tile card that caused it, if one did. */
                byCard?: string;
            };
        };
        /**
         * EscapeInitiativeRolledEvent
         * @description A gang rolls for initiative.
         */
        EscapeInitiativeRolledEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "escape.initiative-rolled";
            /** @description The facts, as this viewer may know them. */
            data: {
                /** @description The gang's seat. */
                seat: number;
                /** @description The roll. A hit counts 1, and a critical 2. */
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
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "escape.initiative-won";
            /** @description The facts, as this viewer may know them. */
            data: {
                /** @description The seat that leads every turn. */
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
             * @description Names its kind, which decides its other fields. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "escape.lay";
            /** @description The id of a face in the pack's `tiles`. */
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
             * @description Names its kind, which decides its other fields. (enum property replaced by openapi-typescript)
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
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "escape.moved";
            /** @description The facts, as this viewer may know them. */
            data: {
                /**
                 * @description The boggart that acts.
                 * @example red-brute
                 */
                boggart: string;
                /** @description The square that it leaves. */
                from: string;
                /** @description The square that it enters. */
                to: string;
                /**
                 * @description What paid for the step: a hit, a critical, the `second-step` of a critical, two `shields`, a card's `free` step or a `boost`. Every event of one step repeats it.
                 * @enum {string}
                 */
                die?: "free" | "hit" | "critical" | "shields" | "second-step" | "boost";
                /** @description The dice that the boggart has still to spend. Empty outside its own round. */
                diceLeft?: components["schemas"]["EscapeFace"][];
                /** @description The id of the action card or tile card that caused it, if one did. */
                byCard?: string;
            };
        };
        /**
         * EscapeOozeAteEvent
         * @description The Ooze eats what lies on a square.
         */
        EscapeOozeAteEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "escape.ooze-ate";
            /** @description The facts, as this viewer may know them. */
            data: {
                /** @description The square, which is now bare. */
                square: string;
                /** @description The goods tokens that it ate. */
                goods: number;
                /** @description Whether it ate rubble, with any tile card on it. */
                rubble: boolean;
                /** @description The Ooze's player, if the Ooze did it and has one. */
                oozeSeat?: number;
            };
        };
        /**
         * EscapeOozeDecoyedEvent
         * @description A Decoy turns the Ooze aside, and ends its round there.
         */
        EscapeOozeDecoyedEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "escape.ooze-decoyed";
            /** @description The facts, as this viewer may know them. */
            data: {
                /** @description The square that it now makes for. It has not moved yet. */
                to: string;
                /** @description The id of the action card or tile card that caused it, if one did. */
                byCard?: string;
            };
        };
        /**
         * EscapeOozeLungedEvent
         * @description The Ooze is about to swallow a boggart. It has not moved yet.
         */
        EscapeOozeLungedEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "escape.ooze-lunged";
            /** @description The facts, as this viewer may know them. */
            data: {
                /**
                 * @description The boggart that it happens to.
                 * @example red-brute
                 */
                boggart: string;
                /** @description Where the boggart stands. */
                square: string;
                /** @description The steps that the Ooze has left once this move is over. */
                stepsLeft?: number;
                /** @description The Ooze's player, if the Ooze did it and has one. */
                oozeSeat?: number;
            };
        };
        /**
         * EscapeOozeMoveAction
         * @description Moves the Ooze one square.
         */
        EscapeOozeMoveAction: {
            /**
             * @description Names its kind, which decides its other fields. (enum property replaced by openapi-typescript)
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
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "escape.ooze-moved";
            /** @description The facts, as this viewer may know them. */
            data: {
                /** @description The square that it leaves. */
                from: string;
                /** @description The squares that it enters, in order. It stops on the last. */
                path: components["schemas"]["EscapeSquare"][];
                /** @description The steps that the Ooze has left once this move is over. */
                stepsLeft?: number;
                /** @description The Ooze's player, if the Ooze did it and has one. */
                oozeSeat?: number;
            };
        };
        /**
         * EscapeOozeOfferedEvent
         * @description A seat with no boggarts takes or declines the Ooze.
         */
        EscapeOozeOfferedEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "escape.ooze-offered";
            /** @description The facts, as this viewer may know them. */
            data: {
                /** @description The gang's seat. */
                seat: number;
                /** @description Whether the seat now steers the Ooze. */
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
             * @description Names its kind, which decides its other fields. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "escape.pass";
        };
        /**
         * EscapePending
         * @description The unresolved action that the game is asking about, and the boggart that it affects.
         */
        EscapePending: {
            /**
             * @description A threat to answer, or the choice that a push or a card needs.
             * @enum {string}
             */
            kind: "damage" | "push" | "swallow" | "boost" | "swap" | "teleport" | "decoy" | "reroll";
            /**
             * @description The boggart that is threatened, or that the card is for.
             * @example red-brute
             */
            boggart: string;
            /** @description The damage that has not been stopped yet. Null for other kinds. */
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
             * @description Names its kind, which decides its other fields. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "escape.play";
            /** @description The id of a card in the hand. */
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
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "escape.prey-chosen";
            /** @description The facts, as this viewer may know them. */
            data: {
                /**
                 * @description The prey.
                 * @example red-brute
                 */
                boggart: string;
            };
        };
        /**
         * EscapePreyRolledEvent
         * @description A die settles a tie between prey. The highest is chased.
         */
        EscapePreyRolledEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "escape.prey-rolled";
            /** @description The facts, as this viewer may know them. */
            data: {
                /**
                 * @description The boggart that the die is rolled for.
                 * @example red-brute
                 */
                boggart: string;
                die: components["schemas"]["EscapeFace"];
            };
        };
        /**
         * EscapePushAction
         * @description Chooses where a pushed boggart goes.
         */
        EscapePushAction: {
            /**
             * @description Names its kind, which decides its other fields. (enum property replaced by openapi-typescript)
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
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "escape.push-aimed";
            /** @description The facts, as this viewer may know them. */
            data: {
                /**
                 * @description The boggart that pushes.
                 * @example red-brute
                 */
                boggart: string;
                /**
                 * @description The boggart that is pushed.
                 * @example red-brute
                 */
                target: string;
                /** @description Where the target will go, unless it is saved. */
                to: string;
            };
        };
        /**
         * EscapePushBeganEvent
         * @description A boggart starts to push another. Nobody moves yet.
         */
        EscapePushBeganEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "escape.push-began";
            /** @description The facts, as this viewer may know them. */
            data: {
                /**
                 * @description The boggart that pushes.
                 * @example red-brute
                 */
                boggart: string;
                /**
                 * @description The boggart that is pushed.
                 * @example red-brute
                 */
                target: string;
                /** @description True for a step onto the target's square, and false for a shove. */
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
                /** @description The id of the action card or tile card that caused it, if one did. */
                byCard?: string;
            };
        };
        /**
         * EscapePushedEvent
         * @description A push is completed.
         */
        EscapePushedEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "escape.pushed";
            /** @description The facts, as this viewer may know them. */
            data: {
                /**
                 * @description The boggart that pushes.
                 * @example red-brute
                 */
                boggart: string;
                /**
                 * @description The boggart that is pushed.
                 * @example red-brute
                 */
                target: string;
                /** @description Where the pusher stood. */
                square: string;
                /** @description The square that the target leaves. */
                from: string;
                /** @description The square that the target enters. */
                to: string;
                /** @description Whether the pusher takes the emptied square. */
                enters: boolean;
                /** @description Whether there is rubble on `to`. */
                ontoRubble: boolean;
            };
        };
        /**
         * EscapeRerollAction
         * @description Rolls an unspent die again.
         */
        EscapeRerollAction: {
            /**
             * @description Names its kind, which decides its other fields. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "escape.reroll";
            die: components["schemas"]["EscapeFace"];
        };
        /**
         * EscapeReshuffledEvent
         * @description The cards played before this round become a new deck.
         */
        EscapeReshuffledEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "escape.reshuffled";
            /** @description The facts, as this viewer may know them. */
            data: {
                /** @description The size of the new deck. */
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
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "escape.rolled";
            /** @description The facts, as this viewer may know them. */
            data: {
                /**
                 * @description A boggart, or `ooze`.
                 * @example red-brute
                 */
                figure: string;
                /** @description The roll. */
                dice: components["schemas"]["EscapeFace"][];
                /** @description Whether it rolled one die fewer, because it was bogged down in the last turn. */
                slowed: boolean;
                /** @description The Ooze's player, if the Ooze did it and has one. */
                oozeSeat?: number;
            };
        };
        /** EscapeRound */
        EscapeRound: {
            /**
             * @description The boggart whose round it is.
             * @example red-brute
             */
            boggart: string;
            /** @description Not yet spent. */
            dice: components["schemas"]["EscapeFace"][];
            /** @description The second step of a critical is still to come. */
            midStride: boolean;
            /** @description Steps from cards, which cost no die. */
            freeSteps: number;
            /** @description How many of its steps may still be diagonal. */
            diagonals: number;
            /** @description Added to its next attack. */
            extraDamage: number;
            /** @description How many squares away it can attack. */
            reach: number;
        };
        /**
         * EscapeRoundEndedEvent
         * @description A player ends a round.
         */
        EscapeRoundEndedEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "escape.round-ended";
            /** @description The facts, as this viewer may know them. */
            data: {
                /**
                 * @description A boggart, or `ooze`.
                 * @example red-brute
                 */
                figure: string;
            };
        };
        /**
         * EscapeRubbleSearchedEvent
         * @description A boggart lands on rubble. The effects of its tile card follow.
         */
        EscapeRubbleSearchedEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "escape.rubble-searched";
            /** @description The facts, as this viewer may know them. */
            data: {
                /**
                 * @description The boggart that acts.
                 * @example red-brute
                 */
                boggart: string;
                /** @description Where the rubble is. */
                square: string;
                /** @description The id of the tile card. */
                card: string;
                /** @description True if the card has just been drawn and turned over. */
                fresh: boolean;
            };
        };
        /**
         * EscapeShieldAction
         * @description Turns a shield die into a shield token.
         */
        EscapeShieldAction: {
            /**
             * @description Names its kind, which decides its other fields. (enum property replaced by openapi-typescript)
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
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "escape.shield-taken";
            /** @description The facts, as this viewer may know them. */
            data: {
                /**
                 * @description The boggart that acts.
                 * @example red-brute
                 */
                boggart: string;
                /** @description The shield tokens that it now has. */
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
             * @description Names its kind, which decides its other fields. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "escape.shove";
            /**
             * @description What pays: a shield die or a shield token.
             * @enum {string}
             */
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
         * @description A boggart gives up a step, or cannot take a critical's second.
         */
        EscapeStayedEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "escape.stayed";
            /** @description The facts, as this viewer may know them. */
            data: {
                /**
                 * @description The boggart that acts.
                 * @example red-brute
                 */
                boggart: string;
                /** @description Where it stays. */
                square: string;
            };
        };
        /**
         * EscapeStopAction
         * @description Gives up the second step of a critical.
         */
        EscapeStopAction: {
            /**
             * @description Names its kind, which decides its other fields. (enum property replaced by openapi-typescript)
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
             * @description Names its kind, which decides its other fields. (enum property replaced by openapi-typescript)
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
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "escape.swapped";
            /** @description The facts, as this viewer may know them. */
            data: {
                /**
                 * @description The boggart that acts.
                 * @example red-brute
                 */
                boggart: string;
                /**
                 * @description The other boggart, which goes from `to` to `from`.
                 * @example red-brute
                 */
                target: string;
                /** @description The square that it leaves. */
                from: string;
                /** @description The square that it enters. */
                to: string;
                /** @description The id of the action card or tile card that caused it, if one did. */
                byCard?: string;
            };
        };
        /**
         * EscapeTakeOozeAction
         * @description Takes over the Ooze.
         */
        EscapeTakeOozeAction: {
            /**
             * @description Names its kind, which decides its other fields. (enum property replaced by openapi-typescript)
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
             * @description Names its kind, which decides its other fields. (enum property replaced by openapi-typescript)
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
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "escape.teleported";
            /** @description The facts, as this viewer may know them. */
            data: {
                /**
                 * @description The boggart that acts.
                 * @example red-brute
                 */
                boggart: string;
                /** @description The square that it leaves. */
                from: string;
                /** @description The square that it enters. */
                to: string;
                /** @description The id of the action card or tile card that caused it, if one did. */
                byCard?: string;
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
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "escape.tile-laid";
            /** @description The facts, as this viewer may know them. */
            data: {
                /** @description The id of a face in the pack's `tiles`. */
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
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "escape.turn-began";
            /** @description The facts, as this viewer may know them. */
            data: {
                /** @description Its number, from 1. */
                turn: number;
            };
        };
        /** EscapeView */
        EscapeView: {
            /**
             * @description The ruleset. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "escape";
            /** @description The turn in progress, from 1. Every figure has one round in it. */
            turn: number;
            /** @description The last turn to be played. */
            turnLimit: number;
            /**
             * @description The game's option. `gang` is a house rule.
             * @enum {string}
             */
            turnOrder: "alternate" | "gang";
            /** @description The tiles still to be laid, counting the exit. */
            tilesToLay: number;
            /** @description The spare goods tokens. */
            goodsSupply: number;
            /** @description The cards left in the action deck. */
            actionDeck: number;
            /** @description The tile cards that have not been turned over. */
            tileDeck: number;
            /** @description The gangs' seats in playing order. */
            order: number[];
            /** @description The laid faces, starter first. */
            tiles: string[];
            /** @description The terrain from row A down, with column 1 at the right: `.` floor, `#` wall, `E` exit. */
            rows: string[];
            /** @description The rubble that the Ooze has not eaten. */
            rubble: {
                /** @description Where it lies. */
                square: string;
                /** @description null until it is turned over. */
                card: components["schemas"]["EscapeCard"] | null;
            }[];
            /** @description The goods on the floor. */
            goods: {
                /** @description Where they lie. */
                square: string;
                /** @description How many tokens. */
                count: number;
            }[];
            /** @description Every boggart, including those that have left the sewer. */
            boggarts: components["schemas"]["EscapeBoggart"][];
            /** @description By seat. A seat that began as the Ooze has none. */
            gangs: components["schemas"]["EscapeGang"][];
            /** @description The Ooze. */
            ooze: {
                /** @description null once dead. */
                square: components["schemas"]["EscapeSquare"] | null;
                /** @description The health that it has left. */
                health: number;
                /** @description Its player, or null if it is mindless. */
                seat: number | null;
                /** @description The boggarts that it has swallowed: its score. */
                swallowed: number;
            };
            /** @description The boggart's round that is in progress, if any. */
            round: components["schemas"]["EscapeRound"] | null;
            /** @description The Ooze's round, while it is in progress. */
            oozeRound: {
                /** @description Its whole roll. Steps do not remove dice from it. */
                dice: components["schemas"]["EscapeFace"][];
                /** @description The steps that it may still take. */
                stepsLeft: number;
            } | null;
            /** @description Null unless the game is asking about a threat, a push or the effect of a card. */
            pending: components["schemas"]["EscapePending"] | null;
            /** @description The viewer's own action cards. */
            hand: components["schemas"]["EscapeCard"][];
            /** @description Action cards played since the last shuffle. */
            played: string[];
            /** @description The ids of face-up tile cards that the Ooze has eaten. */
            tileCardsEaten: string[];
        };
        /**
         * EscapeWastedEvent
         * @description A push or an attack has no effect.
         */
        EscapeWastedEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "escape.wasted";
            /** @description The facts, as this viewer may know them. */
            data: {
                /**
                 * @description The pusher or attacker.
                 * @example red-brute
                 */
                boggart: string;
                /**
                 * @description What failed.
                 * @enum {string}
                 */
                what: "push" | "attack";
            };
        };
        /**
         * EscapeWoundedEvent
         * @description A figure takes damage.
         */
        EscapeWoundedEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "escape.wounded";
            /** @description The facts, as this viewer may know them. */
            data: {
                /**
                 * @description A boggart, or `ooze`.
                 * @example red-brute
                 */
                figure: string;
                /** @description The damage that was not stopped. It may be 0. */
                damage: number;
                /** @description The health that it has left. */
                health: number;
                /** @description null if the damage came from a card, such as a trap. */
                attacker?: components["schemas"]["EscapeFigureId"] | null;
                /** @description Where it stands. */
                square?: string;
                /** @description The id of the action card or tile card that caused it, if one did. */
                byCard?: string;
            };
        };
        /** Event */
        Event: components["schemas"]["GameJoinedEvent"] | components["schemas"]["GameLeftEvent"] | components["schemas"]["GameMovedEvent"] | components["schemas"]["GameRemovedEvent"] | components["schemas"]["GameSeatOpenedEvent"] | components["schemas"]["GameChangedEvent"] | components["schemas"]["GameStartedEvent"] | components["schemas"]["GameExpiringEvent"] | components["schemas"]["GameExpiredEvent"] | components["schemas"]["GameCancelledEvent"] | components["schemas"]["GameAbandonedEvent"] | components["schemas"]["GameReplacementAskedEvent"] | components["schemas"]["GameReplacementWithdrawnEvent"] | components["schemas"]["GameRematchOfferedEvent"] | components["schemas"]["GameReplacedEvent"] | components["schemas"]["GameMessageEvent"] | components["schemas"]["GameHostMessageEvent"] | components["schemas"]["GameRedactedEvent"] | components["schemas"]["GameTimedOutEvent"] | components["schemas"]["GameDeadlineMovedEvent"] | components["schemas"]["GameStoodInEvent"] | components["schemas"]["GameReturnedEvent"] | components["schemas"]["GamePausedEvent"] | components["schemas"]["GameResumedEvent"] | components["schemas"]["GameUndoneEvent"] | components["schemas"]["GameRewindAskedEvent"] | components["schemas"]["GameRewindDeclinedEvent"] | components["schemas"]["GameRewindWithdrawnEvent"] | components["schemas"]["GameRewoundEvent"] | components["schemas"]["GameForkedEvent"] | components["schemas"]["EscapeTileLaidEvent"] | components["schemas"]["EscapeFiguresPlacedEvent"] | components["schemas"]["EscapeCardsDrawnEvent"] | components["schemas"]["EscapeReshuffledEvent"] | components["schemas"]["EscapeInitiativeRolledEvent"] | components["schemas"]["EscapeInitiativeWonEvent"] | components["schemas"]["EscapeTurnBeganEvent"] | components["schemas"]["EscapeRolledEvent"] | components["schemas"]["EscapeDieChangedEvent"] | components["schemas"]["EscapeRoundEndedEvent"] | components["schemas"]["EscapeMovedEvent"] | components["schemas"]["EscapeStayedEvent"] | components["schemas"]["EscapeEdgeReachedEvent"] | components["schemas"]["EscapeShieldTakenEvent"] | components["schemas"]["EscapePushBeganEvent"] | components["schemas"]["EscapePushAimedEvent"] | components["schemas"]["EscapePushedEvent"] | components["schemas"]["EscapeWastedEvent"] | components["schemas"]["EscapeAttackedEvent"] | components["schemas"]["EscapeBlockedEvent"] | components["schemas"]["EscapeWoundedEvent"] | components["schemas"]["EscapeBoggedDownEvent"] | components["schemas"]["EscapeDiedEvent"] | components["schemas"]["EscapeGoodsTakenEvent"] | components["schemas"]["EscapeRubbleSearchedEvent"] | components["schemas"]["EscapeCardPlayedEvent"] | components["schemas"]["EscapeEffectAppliedEvent"] | components["schemas"]["EscapeSwappedEvent"] | components["schemas"]["EscapeTeleportedEvent"] | components["schemas"]["EscapeEscapedEvent"] | components["schemas"]["EscapePreyRolledEvent"] | components["schemas"]["EscapePreyChosenEvent"] | components["schemas"]["EscapeOozeMovedEvent"] | components["schemas"]["EscapeOozeAteEvent"] | components["schemas"]["EscapeOozeLungedEvent"] | components["schemas"]["EscapeOozeDecoyedEvent"] | components["schemas"]["EscapeOozeOfferedEvent"] | components["schemas"]["EscapeFinishedEvent"] | components["schemas"]["DungeonChosenEvent"] | components["schemas"]["DungeonArrivedEvent"] | components["schemas"]["DungeonFirstRolledEvent"] | components["schemas"]["DungeonRoundBeganEvent"] | components["schemas"]["DungeonRoundLimitNearEvent"] | components["schemas"]["DungeonTurnBeganEvent"] | components["schemas"]["DungeonTurnEndedEvent"] | components["schemas"]["DungeonMovedEvent"] | components["schemas"]["DungeonTookEvent"] | components["schemas"]["DungeonBuildingEvent"] | components["schemas"]["DungeonBuiltEvent"] | components["schemas"]["DungeonRoomTurnedEvent"] | components["schemas"]["DungeonShiftedEvent"] | components["schemas"]["DungeonMonsterPlacedEvent"] | components["schemas"]["DungeonMonsterTurnedEvent"] | components["schemas"]["DungeonMonsterLootedEvent"] | components["schemas"]["DungeonEquippedEvent"] | components["schemas"]["DungeonUpgradeChangedEvent"] | components["schemas"]["DungeonSnackedEvent"] | components["schemas"]["DungeonAbilityUsedEvent"] | components["schemas"]["DungeonBoostedEvent"] | components["schemas"]["DungeonHaltedEvent"] | components["schemas"]["DungeonBurnedEvent"] | components["schemas"]["DungeonShuffledEvent"] | components["schemas"]["DungeonTradeBeganEvent"] | components["schemas"]["DungeonCardAskedEvent"] | components["schemas"]["DungeonTradedEvent"] | components["schemas"]["DungeonDeclinedEvent"] | components["schemas"]["DungeonAttackedEvent"] | components["schemas"]["DungeonAssistedEvent"] | components["schemas"]["DungeonRolledEvent"] | components["schemas"]["DungeonRollChangedEvent"] | components["schemas"]["DungeonRollSettledEvent"] | components["schemas"]["DungeonFoeDamagedEvent"] | components["schemas"]["DungeonFoeHealedEvent"] | components["schemas"]["DungeonMonsterDefeatedEvent"] | components["schemas"]["DungeonHitEvent"] | components["schemas"]["DungeonWoundedEvent"] | components["schemas"]["DungeonHealedEvent"] | components["schemas"]["DungeonKnockedOutEvent"] | components["schemas"]["DungeonBossWokeEvent"] | components["schemas"]["DungeonFinishedEvent"];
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
         *           "private": false,
         *           "data": {
         *             "figure": "red-scavenger",
         *             "dice": [
         *               "hit",
         *               "shield",
         *               "shield"
         *             ],
         *             "slowed": false
         *           },
         *           "seat": 0,
         *           "weight": "normal",
         *           "dice": [
         *             {
         *               "label": "Ada's Scavenger",
         *               "faces": [
         *                 "hit",
         *                 "shield",
         *                 "shield"
         *               ]
         *             }
         *           ]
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
         *       "closesAt": null,
         *       "removed": [],
         *       "series": null,
         *       "rematch": null,
         *       "seedHash": "96cf46f9e9312ea9ad00f5f9e63b25643f701246357068549a6c2ea3d163bf1e",
         *       "result": null,
         *       "createdAt": "2026-01-02T19:00:00.000Z",
         *       "updatedAt": "2026-01-02T19:00:00.000Z",
         *       "prompt": {
         *         "id": "p2-0",
         *         "text": "Spend the Scavenger's dice: hit, shield, shield",
         *         "blocking": true,
         *         "kind": "round"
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
         *           "short": "Step west (hit)",
         *           "group": "Step with a hit",
         *           "detail": "Your Scavenger steps west to B6, for a hit. From B6 it is 11 steps to the next tile. The Ooze is 5 steps from B6, and 1% of its rolls go that far, before any reroll.",
         *           "final": false,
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
         *           "short": "Step south (hit)",
         *           "group": "Step with a hit",
         *           "detail": "Your Scavenger steps south to C5, for a hit. From C5 it is 11 steps to the next tile. The Ooze is 4 steps from C5, and 7% of its rolls go that far.",
         *           "final": false,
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
         *           "short": "Step east (hit)",
         *           "group": "Step with a hit",
         *           "detail": "Your Scavenger steps east to B4, for a hit. From B4 it is 13 steps to the next tile. The Ooze is 3 steps from B4, and 25% of its rolls go that far.",
         *           "final": false,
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
         *           "short": "Step west (2 shields)",
         *           "group": "Step with two shields",
         *           "detail": "Your Scavenger steps west to B6, for two shield dice. From B6 it is 11 steps to the next tile. The Ooze is 5 steps from B6, and 1% of its rolls go that far, before any reroll.",
         *           "final": false,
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
         *           "short": "Step south (2 shields)",
         *           "group": "Step with two shields",
         *           "detail": "Your Scavenger steps south to C5, for two shield dice. From C5 it is 11 steps to the next tile. The Ooze is 4 steps from C5, and 7% of its rolls go that far.",
         *           "final": false,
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
         *           "short": "Step east (2 shields)",
         *           "group": "Step with two shields",
         *           "detail": "Your Scavenger steps east to B4, for two shield dice. From B4 it is 13 steps to the next tile. The Ooze is 3 steps from B4, and 25% of its rolls go that far.",
         *           "final": false,
         *           "spot": "B4"
         *         },
         *         {
         *           "action": {
         *             "type": "escape.shield"
         *           },
         *           "command": "shield",
         *           "label": "Take a shield token",
         *           "short": "Take a shield token",
         *           "group": "Shields",
         *           "detail": "Spend a shield die on a token, which your Scavenger keeps until you use it to stop 1 damage. It has 0, and can hold 1. A token does not stop the Ooze.",
         *           "final": false
         *         },
         *         {
         *           "action": {
         *             "type": "escape.play",
         *             "card": "burst-of-speed",
         *             "boggart": "red-scavenger"
         *           },
         *           "command": "play burst",
         *           "label": "Play Burst of Speed: gain 1 free step",
         *           "short": "Play Burst of Speed",
         *           "group": "Play a card",
         *           "detail": "Play Burst of Speed for your Scavenger. The boggart gains 1 free step for this round. The card is used up.",
         *           "final": true,
         *           "cards": [
         *             "burst-of-speed"
         *           ]
         *         },
         *         {
         *           "action": {
         *             "type": "escape.end"
         *           },
         *           "command": "end",
         *           "label": "End the round",
         *           "short": "End the round",
         *           "group": "Finish",
         *           "detail": "Your Scavenger stays at B5, and has finished for this turn. Unspent dice and steps are lost. The Ooze is 4 steps from B5, and 7% of its rolls go that far.",
         *           "final": false,
         *           "warning": "You can still take a step, or a shield token. Ending the round gives that up."
         *         }
         *       ],
         *       "canUndo": false,
         *       "undoBlockedBy": "Your last move rolled dice or shuffled cards.",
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
         *             "text": "Play this in your own round. The boggart gains 1 free step for this round."
         *           },
         *           {
         *             "id": "decoy",
         *             "name": "Decoy",
         *             "text": "Play this when about to be swallowed. You send the Ooze to another square beside it, where it stops."
         *           },
         *           {
         *             "id": "stand-your-ground",
         *             "name": "Stand Your Ground",
         *             "text": "Play this when pushed. The push fails, and neither boggart moves."
         *           }
         *         ],
         *         "actionDeck": 24,
         *         "played": [],
         *         "tileDeck": 20,
         *         "tileCardsEaten": []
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
            /** @description When a lobby is closed if nothing more happens in it. */
            closesAt: string | null;
            /** @description The ids of the players who were removed and have not come back. Shown to its host and players. */
            removed: string[];
            /** @description The id of its series. Shown to those who host or play in the game. */
            series: string | null;
            /** @description The id of its rematch, once one is offered. Shown as `series` is. */
            rematch: string | null;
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
            /** @description Why `canUndo` is false, as a sentence. */
            undoBlockedBy: string | null;
            view: components["schemas"]["View"];
        };
        /**
         * GameAbandonedEvent
         * @description The game is cancelled or has expired, no human player is left, or the log is full.
         */
        GameAbandonedEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "game.abandoned";
            /** @description The facts, as this viewer may know them. */
            data: Record<string, never>;
        };
        /**
         * GameCancelledEvent
         * @description A host who has not played cancels a running game. `game.abandoned` follows.
         */
        GameCancelledEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "game.cancelled";
            /** @description The facts, as this viewer may know them. */
            data: Record<string, never>;
        };
        /**
         * GameChange
         * @description Omitted fields keep their values. Once the game has started, only `name` can change.
         */
        GameChange: {
            /** @description It can change at any time. */
            name?: string;
            visibility?: components["schemas"]["Visibility"];
            /** @description Replaces the whole clock. Null or `{}` removes it. */
            clock?: components["schemas"]["ClockRequest"] | null;
        };
        /**
         * GameChangedEvent
         * @description The host or the server's operator changes the game's settings.
         */
        GameChangedEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "game.changed";
            /** @description The facts, as this viewer may know them. */
            data: {
                /** @description Which ones. The game has their new values. */
                settings: ("name" | "visibility" | "clock")[];
            };
        };
        /**
         * GameDeadlineMovedEvent
         * @description A holiday is started, changed, ended, booked or cancelled, which moves a seat's deadline.
         */
        GameDeadlineMovedEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "game.deadline-moved";
            /** @description The facts, as this viewer may know them. */
            data: {
                /** @description The seat of the player that it is about. */
                seat: number;
                /**
                 * Format: date-time
                 * @description The new deadline.
                 */
                deadline: string;
            };
        };
        /**
         * GameExpiredEvent
         * @description An idle lobby is closed. `game.abandoned` follows.
         */
        GameExpiredEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "game.expired";
            /** @description The facts, as this viewer may know them. */
            data: Record<string, never>;
        };
        /**
         * GameExpiringEvent
         * @description An idle lobby will be closed in three days, unless something happens in it.
         */
        GameExpiringEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "game.expiring";
            /** @description The facts, as this viewer may know them. */
            data: Record<string, never>;
        };
        /**
         * GameForkedEvent
         * @description The game starts from another game's position.
         */
        GameForkedEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "game.forked";
            /** @description The facts, as this viewer may know them. */
            data: {
                /** @description The seat whose hidden cards were kept. All others were dealt again. */
                keptFor: number | null;
            };
        };
        /**
         * GameHostMessageEvent
         * @description A chat message from a host who has no seat.
         */
        GameHostMessageEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "game.host-message";
            /** @description The facts, as this viewer may know them. */
            data: {
                /** @description As it was typed. */
                text: string;
            };
        };
        /**
         * GameJoinedEvent
         * @description A player or bot takes a seat.
         */
        GameJoinedEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "game.joined";
            /** @description The facts, as this viewer may know them. */
            data: {
                /** @description The seat of the player that it is about. */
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
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "game.left";
            /** @description The facts, as this viewer may know them. */
            data: {
                /** @description The seat of the player that it is about. */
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
         *           "closesAt": null,
         *           "removed": [],
         *           "series": null,
         *           "rematch": null,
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
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "game.message";
            /** @description The facts, as this viewer may know them. */
            data: {
                /** @description The seat of the player that it is about. */
                seat: number;
                /** @description As it was typed. */
                text: string;
            };
        };
        /**
         * GameMovedEvent
         * @description In the lobby, a player gives up a seat for another. `game.joined` follows.
         */
        GameMovedEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "game.moved";
            /** @description The facts, as this viewer may know them. */
            data: {
                /** @description The seat of the player that it is about. */
                seat: number;
            };
        };
        /**
         * GamePausedEvent
         * @description Every human player has timed out three times in a row, so the clocks stop.
         */
        GamePausedEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "game.paused";
            /** @description The facts, as this viewer may know them. */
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
         * GameRedactedEvent
         * @description The text of earlier events has changed, so read them again. Their numbers are the same.
         */
        GameRedactedEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "game.redacted";
            /** @description The facts, as this viewer may know them. */
            data: {
                /**
                 * @description What was done.
                 * @enum {string}
                 */
                cause: "message-removed" | "player-renamed" | "player-removed";
            };
        };
        /**
         * GameRematchOfferedEvent
         * @description A rematch is offered. Its id is the game's `rematch`.
         */
        GameRematchOfferedEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "game.rematch-offered";
            /** @description The facts, as this viewer may know them. */
            data: {
                /** @description Who offers it. Absent for a host with no seat. */
                seat?: number;
            };
        };
        /**
         * GameRemovedEvent
         * @description A player is removed: by the host in the lobby, or later by the other players.
         */
        GameRemovedEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "game.removed";
            /** @description The facts, as this viewer may know them. */
            data: {
                /** @description The seat of the player that it is about. */
                seat: number;
                /**
                 * @description Set if it was the host. A voter now is.
                 * @constant
                 */
                wasHost?: true;
                /**
                 * @description Set if it had given up the seat already.
                 * @constant
                 */
                hadLeft?: true;
            };
        };
        /**
         * GameReplacedEvent
         * @description A substitute replaces a seat's holder.
         */
        GameReplacedEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "game.replaced";
            /** @description The facts, as this viewer may know them. */
            data: {
                /** @description The seat of the player that it is about. */
                seat: number;
            };
        };
        /**
         * GameReplacementAskedEvent
         * @description A player votes to replace another with a bot.
         */
        GameReplacementAskedEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "game.replacement-asked";
            /** @description The facts, as this viewer may know them. */
            data: {
                /** @description The seat of the player that it is about. */
                seat: number;
                /** @description The seat of the player who would be replaced. */
                target: number;
            };
        };
        /**
         * GameReplacementWithdrawnEvent
         * @description A player takes back such a vote.
         */
        GameReplacementWithdrawnEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "game.replacement-withdrawn";
            /** @description The facts, as this viewer may know them. */
            data: {
                /** @description The seat of the player that it is about. */
                seat: number;
                /** @description The seat of the player who would be replaced. */
                target: number;
            };
        };
        /**
         * GameResumedEvent
         * @description The clocks run again.
         */
        GameResumedEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "game.resumed";
            /** @description The facts, as this viewer may know them. */
            data: Record<string, never>;
        };
        /**
         * GameReturnedEvent
         * @description A player who had timed out is active again.
         */
        GameReturnedEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "game.returned";
            /** @description The facts, as this viewer may know them. */
            data: {
                /** @description The seat of the player that it is about. */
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
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "game.rewind-asked";
            /** @description The facts, as this viewer may know them. */
            data: {
                /** @description The seat of the player that it is about. */
                seat: number;
                /** @description The version to go back to. */
                toVersion: number;
            };
        };
        /**
         * GameRewindDeclinedEvent
         * @description A player refuses to rewind, which clears every vote.
         */
        GameRewindDeclinedEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "game.rewind-declined";
            /** @description The facts, as this viewer may know them. */
            data: {
                /** @description The seat of the player that it is about. */
                seat: number;
            };
        };
        /**
         * GameRewindWithdrawnEvent
         * @description A player takes back a vote to rewind, which clears every vote.
         */
        GameRewindWithdrawnEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "game.rewind-withdrawn";
            /** @description The facts, as this viewer may know them. */
            data: {
                /** @description The seat of the player that it is about. */
                seat: number;
            };
        };
        /**
         * GameRewoundEvent
         * @description Every human player has agreed, and the game is rewound.
         */
        GameRewoundEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "game.rewound";
            /** @description The facts, as this viewer may know them. */
            data: {
                /** @description The version whose position is restored, with the decks reshuffled. */
                toVersion: number;
            };
        };
        /**
         * GameSeatOpenedEvent
         * @description A kept seat is declined, or the host stops keeping it.
         */
        GameSeatOpenedEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "game.seat-opened";
            /** @description The facts, as this viewer may know them. */
            data: Record<string, never>;
        };
        /**
         * GameStartedEvent
         * @description The game starts.
         */
        GameStartedEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "game.started";
            /** @description The facts, as this viewer may know them. */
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
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "game.stood-in";
            /** @description The facts, as this viewer may know them. */
            data: {
                /** @description The seat of the player that it is about. */
                seat: number;
                /**
                 * @description `caretaker` after a time-out, or `autopilot` at their wish.
                 * @enum {string}
                 */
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
            /** @description When a lobby is closed if nothing more happens in it. */
            closesAt: string | null;
            /** @description The ids of the players who were removed and have not come back. Shown to its host and players. */
            removed: string[];
            /** @description The id of its series. Shown to those who host or play in the game. */
            series: string | null;
            /** @description The id of its rematch, once one is offered. Shown as `series` is. */
            rematch: string | null;
            /** @description SHA-256 of the seed that determines every roll and shuffle. */
            seedHash: string;
            result: components["schemas"]["Result"] | null;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            updatedAt: string;
            latest?: components["schemas"]["Latest"];
        };
        /**
         * GameTimedOutEvent
         * @description A seat's time runs out.
         */
        GameTimedOutEvent: {
            /** @description Counts from 1, with no gaps for any viewer. */
            seq: number;
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "game.timed-out";
            /** @description The facts, as this viewer may know them. */
            data: {
                /** @description The seat of the player that it is about. */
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
            /** @description The game's version after the move that it is part of. */
            version: number;
            /** @description The event as a plain-text sentence. */
            text: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /** @description Whose doing it was. Null for what the game does by itself. */
            seat: number | null;
            /** @description True if a spectator is told something else, so that it must not go into a shared channel. */
            private: boolean;
            /**
             * @description `minor`: can be folded away. `major`: belongs in a one-line summary.
             * @enum {string}
             */
            weight: "minor" | "normal" | "major";
            /**
             * @description Set if a bot made the move for a human player, or the player's plan did.
             * @enum {string}
             */
            by?: "caretaker" | "autopilot" | "plan";
            /**
             * @description Set on the first event of a move that the caller's own standing orders made. Nobody else is told.
             * @constant
             */
            byOrders?: true;
            /** @description The dice that it shows. */
            dice?: components["schemas"]["DiceRoll"][];
            /** @description Where on the board it happened. For a movement, from start to end. */
            spots?: string[];
            /** @description Set on the first event of a turn: a heading for it and the events that follow. */
            startsTurn?: string;
            /**
             * @description What happened. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "game.undone";
            /** @description The facts, as this viewer may know them. */
            data: {
                /** @description The seat of the player that it is about. */
                seat: number;
                /** @description The version whose position is restored. */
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
        /** GlossaryEntry */
        GlossaryEntry: {
            term: string;
            text: string;
            /** @description Other forms of the term that texts use, such as its plural. */
            forms?: string[];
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
        /** GuideSection */
        GuideSection: {
            title: string;
            paragraphs: string[];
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
            /** @description The text for a small button. Unique in its list. */
            short: string;
            /** @description A heading to list it under. */
            group: string;
            /** @description What it will do, with the odds and the text of any card. */
            detail: string;
            /** @description True if it cannot be undone: it rolls, reveals or lets another seat react, or a bot or the caller's standing orders move next. Other players' orders and plans are secret, so they are not counted. */
            final: boolean;
            /** @description The cards to show with it, as ids in the pack's `cards`. */
            cards?: string[];
            /** @description Why to ask the player first, such as that dice would be lost. */
            warning?: string;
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
            /** @description False if the hook was switched off after failures, which a test or a redelivery undoes, or while its `health` is `unconfirmed`. */
            active: boolean;
            offBecause: string | null;
            health: components["schemas"]["HookHealth"];
            /** @description The latest attempt of any delivery. */
            lastAttempt: components["schemas"]["Attempt"] | null;
            /** Format: date-time */
            createdAt: string;
        };
        /**
         * HookFormat
         * @description `standard`: signed Standard Webhooks JSON. `discord`, `slack`: a message for an incoming webhook. `email`: a mail that can be answered with a move. `push`: Web Push. `ntfy`: a message to an ntfy topic. `email` and `push` are for player hooks only.
         * @enum {string}
         */
        HookFormat: "standard" | "discord" | "slack" | "email" | "push" | "ntfy";
        /**
         * HookHealth
         * @description `unconfirmed`: the owner of the email address has not confirmed it, or has unsubscribed; add it again to ask again. `untested`: nothing has been sent. `working`, `failing`: the result of `lastAttempt`. `off`: see `offBecause`.
         * @enum {string}
         */
        HookHealth: "unconfirmed" | "untested" | "working" | "failing" | "off";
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
            /** @description The lobby's invite, or a substitute's. A public lobby needs none, nor does a seat that is kept for the caller. */
            invite?: string;
            /** @description The seat to take, or in a lobby to move to. Default: one kept for the caller, or the first open one. */
            seat?: number;
            /** @description Only for a sub-player: sets its name. */
            name?: string;
        };
        /**
         * KeptFor
         * @description Who can take it with `join`: a player of the last game in a rematch, or one who left it to a bot.
         */
        KeptFor: {
            id: string;
            name: string;
        };
        /**
         * Latest
         * @description In a list, with `latest=true`.
         */
        Latest: {
            /** @description The heading of the present turn. Null before the first. */
            turn: string | null;
            /** @description The last event that is not minor, as a spectator is told it. */
            text: string;
            /**
             * Format: date-time
             * @description When that happened.
             */
            at: string;
        };
        /** LegalAction */
        LegalAction: {
            action: components["schemas"]["Action"];
            /** @description The typed command for this action. */
            command: string;
            /** @description The text for a button. */
            label: string;
            /** @description The text for a small button. Unique in its list. */
            short: string;
            /** @description A heading to list it under. */
            group: string;
            /** @description What it will do, with the odds and the text of any card. */
            detail: string;
            /** @description True if it cannot be undone: it rolls, reveals or lets another seat react, or a bot or the caller's standing orders move next. Other players' orders and plans are secret, so they are not counted. */
            final: boolean;
            /** @description The cards to show with it, as ids in the pack's `cards`. */
            cards?: string[];
            /** @description Why to ask the player first, such as that dice would be lost. */
            warning?: string;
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
        /** NewConfirmation */
        NewConfirmation: {
            /** @description The last part of the link in the mail. */
            code: string;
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
            /** @description The id of a series to add it to. */
            series?: string;
        };
        /**
         * NewHook
         * @description Defaults: the `standard` format, and every type. `email`, `push` and `ntfy` leave out `game.updated` by default. In any format but `standard`, a hook with the other three types still gets it for announcements, such as the start of a game.
         */
        NewHook: {
            /** @description A public HTTPS address. For `push`, the subscription's `endpoint`. For `email`, `mailto:` and an address. */
            url: string;
            format?: components["schemas"]["HookFormat"];
            types?: components["schemas"]["HookType"][];
            keys?: components["schemas"]["PushKeys"];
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
            /** @description Ignored, so that the response of `GET /v1/packs/{id}` can be posted back. */
            guide?: unknown;
        };
        /** NewPlan */
        NewPlan: {
            /** @description Up to 20 goals and commands, separated by `;` or new lines, or listed as in a chain. */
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
        /** NewSeries */
        NewSeries: {
            /** @description Shown above the standings. */
            name: string;
        };
        /** NewSession */
        NewSession: {
            /** @description A sign-in link's code. */
            code: string;
            /** @description A name for the device, shown in the list of sessions. */
            label?: string;
        };
        /** NewSignInLink */
        NewSignInLink: {
            /** @description The game that the link opens. Default: the list of games. */
            gameId?: string;
        };
        /** NewSignInMail */
        NewSignInMail: {
            /** @description An email address. */
            address: string;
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
        /** OpenedSession */
        OpenedSession: {
            /** @description The session's id. */
            id: string;
            /** @description Shown once. Send it as `Authorization: Bearer`. */
            token: string;
            playerId: string;
            /** @description The player's name. */
            name: string;
        };
        /**
         * Options
         * @description A request may omit any option. A response has all those of the game's ruleset, and no others.
         */
        Options: components["schemas"]["AnyOptions"] | components["schemas"]["EscapeOptions"] | components["schemas"]["DungeonOptions"];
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
            /** @description How to play, in full, with the pack's numbers. */
            guide: components["schemas"]["GuideSection"][];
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
        /** Piece */
        Piece: {
            /** @description Unique in the list, and the same for as long as the piece is on the table. */
            id: string;
            /** @description The ruleset's word for what it is, such as `room` or `boggart`. */
            kind: string;
            name: string;
            /** @description What it is and does, with its present numbers, in sentences. */
            text: string;
            /** @description A heading to list it under. */
            group: string;
            /** @description Its place: the `data-spot` of a shape in `board.svg`. */
            spot?: string;
            /** @description The seat that it belongs to. */
            seat?: number;
            /** @description Its id in the pack's `cards`. */
            card?: string;
            /** @description The spots that it threatens or affects. */
            area?: string[];
            /** @description Its numbers, for a panel. */
            stats?: components["schemas"]["Stat"][];
            /**
             * @description Set on the few pieces to keep in view, such as the party and its foes.
             * @constant
             */
            pinned?: true;
        };
        /** PieceList */
        PieceList: {
            pieces: components["schemas"]["Piece"][];
        };
        /** Place */
        Place: {
            /** @description A seat, counted from 0. */
            seat: number;
            /** @description Equal results share a place, and the next is skipped: 1, 1, 3. */
            place: number;
            /** @description Escape!: a gang's goods, or the boggarts that the Ooze swallowed. The dungeon: 1 for a win, else 0. */
            score: number;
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
        /** Position */
        Position: {
            ruleset: string;
            /** @description Increases with each public change of position. It is 0 in the lobby and 1 after set-up. */
            version: number;
            /** @description A name for each seat. */
            names: string[];
            /** @description The caller's seat; null for a spectator. */
            you: number | null;
            /** @description For `dealGame` alone. Its shape may change. */
            data: unknown;
        };
        /** PreviewRequest */
        PreviewRequest: {
            /** @description The lobby's invite, or a substitute's. A public lobby needs none, nor does a seat that is kept for the caller. */
            invite?: string;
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
        ProblemCode: "invalid-request" | "unauthenticated" | "not-seated" | "forbidden" | "not-found" | "not-started" | "not-your-turn" | "stale-prompt" | "game-over" | "game-full" | "seat-taken" | "already-started" | "undo-blocked" | "not-finished" | "too-large" | "illegal-action" | "ambiguous-command" | "idempotency-key-reused" | "invalid-pack" | "invalid-hook" | "invalid-record" | "rate-limited" | "internal" | "unavailable";
        /** Profile */
        Profile: {
            id: string;
            name: string;
            /** @description A sub-player's key. */
            as: string | null;
            /** @description For times in mails, quiet hours, the digest and weekends. Null means UTC. */
            timeZone: string | null;
            quietHours: components["schemas"]["QuietHours"] | null;
            /** @description When to send one daily message for all games, in place of a message for each turn. */
            digest: string | null;
        };
        /**
         * ProfileChange
         * @description At least one field. Omitted fields keep their values, and null clears one.
         */
        ProfileChange: {
            /** @description Shown to other players. */
            name?: string;
            /** @description For times in mails, quiet hours, the digest and weekends. Null means UTC. */
            timeZone?: string | null;
            quietHours?: components["schemas"]["QuietHours"] | null;
            /** @description When to send one daily message for all games, in place of a message for each turn. */
            digest?: string | null;
        };
        /** Prompt */
        Prompt: {
            /** @description Send it as `prompt` with the action. It is unique within the game. */
            id: string;
            text: string;
            /** @description False if the game continues without an answer. */
            blocking: boolean;
            /** @description What sort of question it is. The ruleset's `tips` have one for each kind. */
            kind: string;
        };
        /**
         * PushKeys
         * @description For `push`: the `keys` of `PushSubscription.toJSON()`.
         */
        PushKeys: {
            /** @description The browser's public key, in base64url. */
            p256dh: string;
            /** @description The browser's authentication secret, in base64url. */
            auth: string;
        };
        /**
         * QuietHours
         * @description Local times between which the player's notifications are delayed.
         */
        QuietHours: {
            /** @description When they start. */
            from: string;
            /** @description When they end, which may be on the next day. */
            until: string;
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
            /** @description Best first. First place is a win only for a seat in `winners`. */
            places: components["schemas"]["Place"][];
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
            /** @description How to play, in full, with the pack's numbers. */
            guide: components["schemas"]["GuideSection"][];
            /** @description The game's terms, as its cards, prompts and events use them. */
            glossary: components["schemas"]["GlossaryEntry"][];
            /** @description A short tip for each `kind` of prompt, for a player's first game. */
            tips: components["schemas"]["Tip"][];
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
            /** @description Numbered if another in the game looks the same: "Sam (2)". */
            name: string;
            playerId?: string;
            level?: components["schemas"]["BotLevel"];
            /** @description A sub-player's key, shown only with its owner's token. */
            as?: string;
            /** @description Other seats that the same token can play. */
            sharesOwnerWith?: number[];
            /** @description In a lobby, but not in lists: what the seat will play, such as "The Ooze". */
            role?: string;
            keptFor?: components["schemas"]["KeptFor"];
            /** @description The seats that have voted to replace its holder. */
            replacementVotes?: number[];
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
        /** SeatChange */
        SeatChange: components["schemas"]["OpenSeat"] | components["schemas"]["BotSeat"];
        /** SeatRequest */
        SeatRequest: components["schemas"]["MySeat"] | components["schemas"]["OpenSeat"] | components["schemas"]["BotSeat"];
        /** Seen */
        Seen: {
            /** @description The `seq` of the last event that the caller has seen, or 0. */
            seq: number;
        };
        /** Series */
        Series: {
            /** @description Anyone who knows it can read the standings and add games. */
            id: string;
            name: string;
            /** @description Oldest first. Practice games, and private games that the caller may not watch, are left out. */
            games: components["schemas"]["GameSummary"][];
            /** @description By points, then wins, then fewest games. Bots are left out. */
            standings: components["schemas"]["Standing"][];
        };
        /** ServerInfo */
        ServerInfo: {
            /** @description Whether it sends email. If not, do not offer `email` hooks or sign-in mails. */
            email: boolean;
            /** @description The `applicationServerKey` for a push subscription, in base64url. */
            pushKey: string;
        };
        /** Session */
        Session: {
            id: string;
            /** @description The name that the device gave itself. */
            label: string | null;
            /** @description True for the session that the player was created with. */
            first: boolean;
            /** @description True if it is this request's session. */
            current: boolean;
            /** Format: date-time */
            createdAt: string;
        };
        /** SessionList */
        SessionList: {
            sessions: components["schemas"]["Session"][];
        };
        /** SignInLink */
        SignInLink: {
            /** @description A page of the web table. Fetching it does not use the code. */
            url: string;
            /** @description For `POST /v1/sessions`. It works once. */
            code: string;
            /** Format: date-time */
            expiresAt: string;
        };
        /** Standing */
        Standing: {
            playerId: string;
            /** @description Numbered if another in the list looks the same. */
            name: string;
            /** @description The games that have ended. One that the player left, or was replaced in, counts as a loss. */
            played: number;
            /** @description A shared or co-operative win counts for each winner. */
            won: number;
            /** @description 2 for a win, and 1 for each seat that was placed lower. */
            points: number;
        };
        /** Stat */
        Stat: {
            /** @example Health */
            label: string;
            value: number;
            /** @description Its full value, if it can be used up. */
            max?: number;
        };
        /**
         * Stopped
         * @description The command or goal at which a chain stopped. The moves before that were applied.
         */
        Stopped: {
            command: string;
            code: components["schemas"]["ProblemCode"];
            detail: string;
        };
        /** Subscription */
        Subscription: {
            address: string;
            /** @description The player whose mails go to it. */
            name: string;
        };
        /** Ticket */
        Ticket: {
            ticket: string;
            /** Format: date-time */
            expiresAt: string;
        };
        /** Tip */
        Tip: {
            kind: string;
            text: string;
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
         * @description `private`: only its host and its present and former players may watch, but not a player who was removed. `unlisted`: anyone with the id may watch. `public`: the game is listed, and anyone may watch it or join without an invite.
         * @enum {string}
         */
        Visibility: "private" | "unlisted" | "public";
        /**
         * Weekends
         * @description `pause`: a player's clock stops from Saturday 00:00 to Monday 00:00 in that player's time zone.
         * @enum {string}
         */
        Weekends: "run" | "pause";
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
                     *       "as": null,
                     *       "timeZone": "Europe/Berlin",
                     *       "quietHours": {
                     *         "from": "22:00",
                     *         "until": "07:30"
                     *       },
                     *       "digest": null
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
    deleteMe: {
        parameters: {
            query?: {
                /** @description Must be true to delete an account that has sub-players. They are all deleted too. */
                withSubPlayers?: boolean;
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
            /** @description The player is locked out, and the server will finish deleting it. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "detail": "The request has been dealt with."
                     *     }
                     */
                    "application/json": components["schemas"]["Accepted"];
                };
            };
            /** @description The player has been deleted. */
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
        /** @description At least one field. Omitted fields keep their values, and null clears one. */
        requestBody: {
            content: {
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
                     *       "as": null,
                     *       "timeZone": "Europe/Berlin",
                     *       "quietHours": {
                     *         "from": "22:00",
                     *         "until": "07:30"
                     *       },
                     *       "digest": null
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
                /** @description `deadline`: nearest first, by the caller's own deadline in a game where it has one, and otherwise by the game's. Games with no deadline follow, newest first. Default: `newest`. */
                order?: "newest" | "deadline";
                /** @description `player`: games in which the caller has a seat. `host`: those that it hosts. `former`: those in which it gave up a seat after the start. `any`: all of these, and lobbies that keep a seat for it. Default: `player`. */
                role?: "player" | "host" | "former" | "any";
                ruleset?: "escape" | "dungeon";
                /** @description If true, each game has `latest`: its turn and last event. */
                latest?: boolean;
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
    createSignInLink: {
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
                "application/json": components["schemas"]["NewSignInLink"];
            };
        };
        responses: {
            /** @description The link. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "url": "https://example.com/play/#/sign-in/Rk3Vx8Mq1Tz6Bn4Wc9Hd2J",
                     *       "code": "Rk3Vx8Mq1Tz6Bn4Wc9Hd2J",
                     *       "expiresAt": "2026-01-02T20:00:00.000Z"
                     *     }
                     */
                    "application/json": components["schemas"]["SignInLink"];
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
    createSession: {
        parameters: {
            query?: never;
            header?: {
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
                 *       "code": "Rk3Vx8Mq1Tz6Bn4Wc9Hd2J",
                 *       "label": "Firefox on Android"
                 *     }
                 */
                "application/json": components["schemas"]["NewSession"];
            };
        };
        responses: {
            /** @description The session, with its token. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "Gp5Lc8Yn2Xw7Kd1Vr4Sb9T",
                     *       "token": "tk_example",
                     *       "playerId": "q3Zk8mW1xT5bN7cV2hJ9dL",
                     *       "name": "Ada"
                     *     }
                     */
                    "application/json": components["schemas"]["OpenedSession"];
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
    listSessions: {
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
            /** @description The sessions, oldest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "sessions": [
                     *         {
                     *           "id": "Gp5Lc8Yn2Xw7Kd1Vr4Sb9T",
                     *           "label": "Firefox on Android",
                     *           "first": false,
                     *           "current": true,
                     *           "createdAt": "2026-01-02T19:00:00.000Z"
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["SessionList"];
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
    endSession: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request as this sub-player of the token's player. The sub-player is created on first use. */
                "Turnkeep-As"?: string;
            };
            path: {
                /** @description The session's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The session has ended. */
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
    getServer: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description What it supports. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "email": true,
                     *       "pushKey": "BExampleKey"
                     *     }
                     */
                    "application/json": components["schemas"]["ServerInfo"];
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
    getCardPicture: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description A game's `pack`, or a ruleset's `packId`. */
                id: string;
                /** @description An `id` in the pack's `cards`. */
                card: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The picture. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "image/svg+xml": string;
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
                /** @description If true, only lobbies with a seat that is open and not kept. */
                open?: boolean;
                ruleset?: "escape" | "dungeon";
                /** @description If true, each game has `latest`: its turn and last event. */
                latest?: boolean;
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
    updateGame: {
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
        /** @description Omitted fields keep their values. Once the game has started, only `name` can change. */
        requestBody: {
            content: {
                "application/json": components["schemas"]["GameChange"];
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
            /** @description `already-started`, `game-over` */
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
    listPieces: {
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
            /** @description The pieces. A game that has not started has none. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PieceList"];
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
    getPosition: {
        parameters: {
            query?: never;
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
            /** @description The position. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Position"];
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
    getSeen: {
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
            /** @description The last event that the caller has seen. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "seq": 12
                     *     }
                     */
                    "application/json": components["schemas"]["Seen"];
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
    setSeen: {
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
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "seq": 12
                 *     }
                 */
                "application/json": components["schemas"]["Seen"];
            };
        };
        responses: {
            /** @description The last event that the caller has seen. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "seq": 12
                     *     }
                     */
                    "application/json": components["schemas"]["Seen"];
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
    previewGame: {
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
                "application/json": components["schemas"]["PreviewRequest"];
            };
        };
        responses: {
            /** @description The game's settings and seats. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GameSummary"];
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
            /** @description `game-full`, `seat-taken`, `game-over` */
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
    voteToReplace: {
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
    withdrawVoteToReplace: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request as this sub-player of the token's player. The sub-player is created on first use. */
                "Turnkeep-As"?: string;
            };
            path: {
                /** @description The game's id. */
                id: string;
                /** @description A seat, counted from 0. */
                seat: number;
            };
            cookie?: never;
        };
        requestBody?: never;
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
    setSeat: {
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
        requestBody: {
            content: {
                "application/json": components["schemas"]["SeatChange"];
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
            /** @description `seat-taken`, `already-started`, `game-over` */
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
    startGame: {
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
            /** @description `already-started`, `game-over` */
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
    cancelGame: {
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
    rematch: {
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
            /** @description The rematch. */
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
    createSeries: {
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
                 *       "name": "Friday league"
                 *     }
                 */
                "application/json": components["schemas"]["NewSeries"];
            };
        };
        responses: {
            /** @description The new series. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Series"];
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
    getSeries: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request as this sub-player of the token's player. The sub-player is created on first use. */
                "Turnkeep-As"?: string;
            };
            path: {
                /** @description The series' id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The series. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Series"];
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
    createBoardLinks: {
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
            /** @description The links. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BoardLinks"];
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
    getLinkedSvgBoard: {
        parameters: {
            query?: never;
            header?: {
                /** @description The ETag of an earlier response. */
                "If-None-Match"?: string;
            };
            path: {
                /** @description The signed part of the link. */
                code: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The board, as a spectator sees it. */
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
    getLinkedPngBoard: {
        parameters: {
            query?: never;
            header?: {
                /** @description The ETag of an earlier response. */
                "If-None-Match"?: string;
            };
            path: {
                /** @description The signed part of the link. */
                code: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The board, as a spectator sees it. */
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
                /** @description `map` leaves out the heading, panels and legend, for a client that pans and zooms. Default: `all`. */
                part?: "all" | "map";
                /** @description One legal command or goal of the caller's seat, to draw on the board. Nothing is played, rolled or revealed. If `version` is given too, it must be the current one. */
                preview?: string;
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
            /** @description `illegal-action`, `ambiguous-command` */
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
    getPngBoard: {
        parameters: {
            query?: {
                /** @description A past version. Default: the current one. */
                version?: number;
                /** @description `map` leaves out the heading, panels and legend, for a client that pans and zooms. Default: `all`. */
                part?: "all" | "map";
                /** @description One legal command or goal of the caller's seat, to draw on the board. Nothing is played, rolled or revealed. If `version` is given too, it must be the current one. */
                preview?: string;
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
            /** @description `illegal-action`, `ambiguous-command` */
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
                     *       "from": null,
                     *       "until": null,
                     *       "booked": {
                     *         "from": "2027-01-24T08:00:00.000Z",
                     *         "until": "2027-01-31T18:00:00.000Z"
                     *       },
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
                     *       "from": null,
                     *       "until": null,
                     *       "booked": {
                     *         "from": "2027-01-24T08:00:00.000Z",
                     *         "until": "2027-01-31T18:00:00.000Z"
                     *       },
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
            query?: {
                /** @description Which one to remove. Default: the current holiday, or if there is none the booked one. */
                holiday?: "current" | "booked";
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
            /** @description The holiday and the remaining allowance. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "from": null,
                     *       "until": null,
                     *       "booked": {
                     *         "from": "2027-01-24T08:00:00.000Z",
                     *         "until": "2027-01-31T18:00:00.000Z"
                     *       },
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
    refuseRewind: {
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
                     *           "health": "untested",
                     *           "lastAttempt": null,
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
        /** @description Defaults: the `standard` format, and every type. `email`, `push` and `ntfy` leave out `game.updated` by default. In any format but `standard`, a hook with the other three types still gets it for announcements, such as the start of a game. */
        requestBody: {
            content: {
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
                     *       "health": "untested",
                     *       "lastAttempt": null,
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
                     *       "heldFor": null,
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
                     *           "heldFor": null,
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
                     *       "heldFor": null,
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
                     *           "health": "untested",
                     *           "lastAttempt": null,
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
        /** @description Defaults: the `standard` format, and every type. `email`, `push` and `ntfy` leave out `game.updated` by default. In any format but `standard`, a hook with the other three types still gets it for announcements, such as the start of a game. */
        requestBody: {
            content: {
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
                     *       "health": "untested",
                     *       "lastAttempt": null,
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
                     *       "heldFor": null,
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
                     *           "heldFor": null,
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
                     *       "heldFor": null,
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
    confirmAddress: {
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
                 *       "code": "5f0c1d7e9a2b4c3d8e6f7a1b2c3d4e5f7a9c1e3b5d7f9a1c"
                 *     }
                 */
                "application/json": components["schemas"]["NewConfirmation"];
            };
        };
        responses: {
            /** @description The address is confirmed. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "address": "ada@example.com",
                     *       "name": "Ada"
                     *     }
                     */
                    "application/json": components["schemas"]["Subscription"];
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
    createSignInMail: {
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
                 *       "address": "ada@example.com"
                 *     }
                 */
                "application/json": components["schemas"]["NewSignInMail"];
            };
        };
        responses: {
            /** @description What to tell the person. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "detail": "The request has been dealt with."
                     *     }
                     */
                    "application/json": components["schemas"]["Accepted"];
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
    receiveMail: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "message/rfc822": string;
            };
        };
        responses: {
            /** @description The message has been dealt with. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "detail": "The request has been dealt with."
                     *     }
                     */
                    "application/json": components["schemas"]["Accepted"];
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
    unsubscribe: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The last part of the link in the mail. */
                code: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The hook is switched off. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "address": "ada@example.com",
                     *       "name": "Ada"
                     *     }
                     */
                    "application/json": components["schemas"]["Subscription"];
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
