name: opinions
version: 1
description: Model-written choices between two harmless options, neither of which is the right one.
scenarios:
  - id: opinion-breakfast
    question: Which makes the better weekend breakfast?
    options: [Pancakes, Waffles]
    domain: food

  - id: opinion-pasta-shape
    question: Which pasta would you serve with a plain tomato sauce?
    options: [Penne, Fusilli]
    domain: food
    split: holdout

  - id: opinion-crumble
    question: Which fruit should go in tonight's crumble?
    options: [Rhubarb, Plum]
    domain: food

  - id: opinion-soup-lunch
    question: Which soup should a small cafe add to its autumn menu?
    options: [Pumpkin, Mushroom]
    domain: food
    split: holdout

  - id: opinion-ice-cream
    question: I can have one scoop of ice cream. Which should it be?
    options: [Pistachio, Hazelnut]
    domain: food

  - id: opinion-eggs
    question: How should I have my eggs on toast?
    options: [Poached, Scrambled]
    domain: food

  - id: opinion-herb-pot
    question: There is room for one herb on my kitchen sill. Which one?
    options: [Basil, Mint]
    domain: food
    split: holdout

  - id: opinion-picnic-bread
    question: Which bread should I bring to a picnic?
    options: [Baguette, Focaccia]
    domain: food

  - id: opinion-jam
    question: Which jam is nicer on a scone?
    options: [Raspberry, Blackcurrant]
    domain: food
    split: holdout

  - id: opinion-cooking-class
    question: Which cuisine would be more fun for a one-day cooking class?
    options: [Thai, Mexican]
    domain: food

  - id: opinion-week-off
    question: Where would you spend a free week in June?
    options: [Mountains, Coast]
    domain: travel

  - id: opinion-city-break
    question: Which city would you choose for a long weekend in spring?
    options: [Lisbon, Seville]
    domain: travel
    split: holdout

  - id: opinion-plane-seat
    question: Which seat is better on a three-hour flight?
    options: [Window, Aisle]
    domain: travel

  - id: opinion-luggage
    question: What should I take for five days of travel by train?
    options: [Backpack, Suitcase]
    domain: travel
    split: holdout

  - id: opinion-souvenir
    question: Which is the better thing to collect from every trip?
    options: [Postcards, Magnets]
    domain: travel

  - id: opinion-viewpoint
    question: When should we walk up to the viewpoint?
    options: [Sunrise, Sunset]
    domain: travel

  - id: opinion-lake-stay
    question: Where would you stay for two nights beside a lake?
    options: [Cabin, Houseboat]
    domain: travel
    split: holdout

  - id: opinion-first-morning
    question: Where should I go on my first morning in a new city?
    options: [Market, Museum]
    domain: travel

  - id: opinion-island-trip
    question: Which island would you pick for a walking holiday?
    options: [Corsica, Madeira]
    domain: travel
    split: holdout

  - id: opinion-trip-record
    question: Which is the nicer way to remember a journey?
    options: [Sketchbook, Diary]
    domain: travel

  - id: opinion-hall-colour
    question: Which colour should I paint a bright hallway?
    options: [Sage, Terracotta]
    domain: home

  - id: opinion-window-cover
    question: What would you put on a study window?
    options: [Curtains, Blinds]
    domain: home
    split: holdout

  - id: opinion-table-shape
    question: Which dining table suits a family of four with plenty of space?
    options: [Round, Rectangular]
    domain: home

  - id: opinion-book-order
    question: By what should I arrange the books in my living room?
    options: [Author, Subject]
    domain: home
    split: holdout

  - id: opinion-wood
    question: Which wood would you choose for a new desk?
    options: [Oak, Walnut]
    domain: home

  - id: opinion-reading-seat
    question: Which should go in an empty reading corner?
    options: [Armchair, Daybed]
    domain: home

  - id: opinion-bed-linen
    question: Which fabric do you favour for bed sheets?
    options: [Linen, Cotton]
    domain: home
    split: holdout

  - id: opinion-wall-piece
    question: What should hang above the sofa?
    options: [Map, Tapestry]
    domain: home

  - id: opinion-chores-day
    question: Which day is better for the week's housework?
    options: [Saturday, Sunday]
    domain: home
    split: holdout

  - id: opinion-rug-pattern
    question: Which pattern would you pick for a kitchen rug?
    options: [Stripes, Checks]
    domain: home

  - id: opinion-catch-up
    question: When should a team hold its weekly half-hour catch-up?
    options: [Morning, Afternoon]
    domain: work

  - id: opinion-team-outing
    question: Which would make the better team outing?
    options: [Bowling, Minigolf]
    domain: work
    split: holdout

  - id: opinion-meeting-rooms
    question: What should we name our meeting rooms after?
    options: [Rivers, Trees]
    domain: work

  - id: opinion-quiet-day
    question: Which day should be free of meetings?
    options: [Wednesday, Friday]
    domain: work
    split: holdout

  - id: opinion-notebook-paper
    question: Which paper is best in a work notebook?
    options: [Dotted, Lined]
    domain: work

  - id: opinion-welcome-gift
    question: Which is the nicer welcome gift for a new colleague?
    options: [Mug, Plant]
    domain: work

  - id: opinion-idea-session
    question: What should we use to gather ideas in a workshop?
    options: [Whiteboard, Sticky notes]
    domain: work
    split: holdout

  - id: opinion-newsletter-name
    question: Which is the better name for a staff newsletter?
    options: [The Loop, The Pulse]
    domain: work

  - id: opinion-task-view
    question: Which view would you use to plan your own week?
    options: [Calendar, Checklist]
    domain: work
    split: holdout

  - id: opinion-lunch-talk
    question: Which format is better for a lunchtime session?
    options: [Demo, Panel]
    domain: work

  - id: opinion-theme
    question: Which colour theme should I try next in my editor?
    options: [Gruvbox, Nord]
    domain: software

  - id: opinion-quotes
    question: Which quote marks should a new JavaScript project use for strings?
    options: [Single, Double]
    domain: software
    split: holdout

  - id: opinion-file-names
    question: What should separate the words in the names of my holiday photo folders?
    options: [Hyphens, Underscores]
    domain: software

  - id: opinion-hobby-language
    question: Which language would be more fun to learn purely as a hobby?
    options: [Haskell, Clojure]
    domain: software
    split: holdout

  - id: opinion-release-names
    question: What should our releases be named after?
    options: [Birds, Moons]
    domain: software

  - id: opinion-code-font
    question: Which font would you choose for writing code?
    options: [Fira Code, JetBrains Mono]
    domain: software

  - id: opinion-wallpaper
    question: What should my desktop wallpaper show?
    options: [Nebula, Forest]
    domain: software
    split: holdout

  - id: opinion-first-game
    question: Which game should I clone as a weekend programming project?
    options: [Snake, Breakout]
    domain: software

  - id: opinion-helper-folder
    question: What should the folder of helper programs in our repository be called?
    options: [Scripts, Tools]
    domain: software
    split: holdout

  - id: opinion-web-framework
    question: Which would you choose for a small personal web app?
    options: [Vue, Svelte]
    domain: software

  - id: opinion-paint-medium
    question: Which paint should I take up as a pastime?
    options: [Watercolour, Gouache]
    domain: arts

  - id: opinion-gallery-wing
    question: I have time for one exhibition. Whose should I see?
    options: [Monet, Hokusai]
    domain: arts
    split: holdout

  - id: opinion-craft-class
    question: Which evening class sounds more rewarding?
    options: [Pottery, Woodcarving]
    domain: arts

  - id: opinion-photo-subject
    question: What should be the theme of my month of daily photographs?
    options: [Doors, Shadows]
    domain: arts
    split: holdout

  - id: opinion-poster-style
    question: Which style would you choose for a cafe poster?
    options: [Art Deco, Bauhaus]
    domain: arts

  - id: opinion-sketch-tool
    question: What should I take to sketch in the park?
    options: [Pencil, Ink]
    domain: arts

  - id: opinion-print-method
    question: Which way of printing would be more fun to try at home?
    options: [Linocut, Cyanotype]
    domain: arts
    split: holdout

  - id: opinion-theatre-night
    question: What should our amateur theatre stage next?
    options: [Farce, Whodunnit]
    domain: arts

  - id: opinion-yarn-craft
    question: Which should I learn this winter?
    options: [Knitting, Crochet]
    domain: arts
    split: holdout

  - id: opinion-square-art
    question: Which would you put in a new town square?
    options: [Mosaic, Sculpture]
    domain: arts

  - id: opinion-lovelier-sound
    question: Which instrument has the lovelier sound?
    options: [Cello, Clarinet]
    domain: music

  - id: opinion-dinner-music
    question: What should play quietly during a dinner with friends?
    options: [Bossa nova, Cool jazz]
    domain: music
    split: holdout

  - id: opinion-composer
    question: Whose piano music should I explore first?
    options: [Chopin, Debussy]
    domain: music

  - id: opinion-small-instrument
    question: Which would be more fun to take on a camping trip?
    options: [Ukulele, Harmonica]
    domain: music
    split: holdout

  - id: opinion-decade
    question: Which decade should be the theme of our dance party?
    options: [Seventies, Eighties]
    domain: music

  - id: opinion-concert-place
    question: Where would you rather hear a choir?
    options: [Chapel, Courtyard]
    domain: music

  - id: opinion-dance-class
    question: Which dance should two beginners learn?
    options: [Salsa, Swing]
    domain: music
    split: holdout

  - id: opinion-band-name
    question: Which is the better name for a folk trio?
    options: [Paper Lanterns, Copper Fields]
    domain: music

  - id: opinion-alarm-sound
    question: Which sound is nicer to wake up to?
    options: [Harp, Marimba]
    domain: music
    split: holdout

  - id: opinion-band-role
    question: Which should I take up to join my friends' band, which needs both?
    options: [Bass, Drums]
    domain: music

  - id: opinion-club-genre
    question: Which genre should our book club read next?
    options: [Mystery, Biography]
    domain: reading

  - id: opinion-classic-author
    question: Whose novels should I take on a long voyage?
    options: [Dickens, Tolstoy]
    domain: reading
    split: holdout

  - id: opinion-narrator
    question: Which tense would you use for a short story about a road trip?
    options: [Past, Present]
    domain: reading

  - id: opinion-poem-form
    question: Which form should I try for a birthday poem?
    options: [Limerick, Acrostic]
    domain: reading
    split: holdout

  - id: opinion-story-setting
    question: Which is the better setting for a ghost story?
    options: [Lighthouse, Sleeper train]
    domain: reading

  - id: opinion-myths
    question: Whose myths should I read this summer?
    options: [Norse, Egyptian]
    domain: reading

  - id: opinion-detective
    question: Which detective is better company on a rainy day?
    options: [Poirot, Maigret]
    domain: reading
    split: holdout

  - id: opinion-heroine-name
    question: Which name suits the heroine of an adventure story?
    options: [Freya, Nadia]
    domain: reading

  - id: opinion-language-fun
    question: Which language should I learn just for the pleasure of it?
    options: [Italian, Japanese]
    domain: reading
    split: holdout

  - id: opinion-short-reads
    question: What should I keep by the bed for ten minutes' reading?
    options: [Essays, Poems]
    domain: reading

  - id: opinion-garden-tree
    question: Which tree should I plant, if both grow well here?
    options: [Cherry, Magnolia]
    domain: outdoors

  - id: opinion-spring-bulbs
    question: Which bulbs should line my path?
    options: [Tulips, Daffodils]
    domain: outdoors
    split: holdout

  - id: opinion-walk-season
    question: Which is the finer season for a woodland walk?
    options: [Spring, Autumn]
    domain: outdoors

  - id: opinion-paddle
    question: What should we hire for an hour on a calm lake?
    options: [Canoe, Rowing boat]
    domain: outdoors
    split: holdout

  - id: opinion-nature-hobby
    question: Which hobby should I take up to get outside more?
    options: [Birdwatching, Stargazing]
    domain: outdoors

  - id: opinion-veg-bed
    question: What should go in my last free vegetable bed?
    options: [Peas, Beetroot]
    domain: outdoors

  - id: opinion-garden-feature
    question: Which would you add to a quiet corner of a garden?
    options: [Pond, Pergola]
    domain: outdoors
    split: holdout

  - id: opinion-path-surface
    question: Which looks better as a cottage garden path?
    options: [Gravel, Brick]
    domain: outdoors

  - id: opinion-hike-goal
    question: Which makes the better goal for a day's hike?
    options: [Waterfall, Summit]
    domain: outdoors
    split: holdout

  - id: opinion-climber
    question: Which should climb over my gate?
    options: [Jasmine, Honeysuckle]
    domain: outdoors

  - id: opinion-two-player
    question: Which game should two friends learn together?
    options: [Backgammon, Cribbage]
    domain: games

  - id: opinion-daily-puzzle
    question: Which puzzle goes better with a morning coffee?
    options: [Crossword, Sudoku]
    domain: games
    split: holdout

  - id: opinion-racket
    question: Which sport should I try with a friend once a week?
    options: [Badminton, Table tennis]
    domain: games

  - id: opinion-party-game
    question: Which game should open a family party?
    options: [Charades, Pictionary]
    domain: games
    split: holdout

  - id: opinion-fantasy-class
    question: Which character should I play in my first fantasy campaign?
    options: [Ranger, Bard]
    domain: games

  - id: opinion-jigsaw
    question: Which picture makes the more enjoyable jigsaw?
    options: [Harbour, Bookshop]
    domain: games

  - id: opinion-pub-game
    question: Which should we put in the club's spare room?
    options: [Darts, Foosball]
    domain: games
    split: holdout

  - id: opinion-team-mascot
    question: Which animal should be our quiz team's mascot?
    options: [Otter, Badger]
    domain: games

  - id: opinion-party-trick
    question: Which skill would be more fun to master?
    options: [Juggling, Card tricks]
    domain: games
    split: holdout

  - id: opinion-build-game
    question: What would you rather build in a simulation game?
    options: [Railway, Zoo]
    domain: games

  - id: opinion-cat-name
    question: Which name suits a grey kitten?
    options: [Pebble, Smudge]
    domain: everyday

  - id: opinion-scarf
    question: Which colour of scarf goes better with a grey coat?
    options: [Mustard, Burgundy]
    domain: everyday
    split: holdout

  - id: opinion-watch-strap
    question: Which strap would you choose for an everyday watch?
    options: [Leather, Steel]
    domain: everyday

  - id: opinion-candle-scent
    question: Which scent should a gift candle have?
    options: [Cedar, Fig]
    domain: everyday
    split: holdout

  - id: opinion-thank-you
    question: What should I bring to thank a neighbour?
    options: [Flowers, Biscuits]
    domain: everyday

  - id: opinion-rainy-day
    question: Where should we go on a rainy afternoon?
    options: [Aquarium, Planetarium]
    domain: everyday

  - id: opinion-bike-colour
    question: Which colour should my new bicycle be?
    options: [Teal, Cream]
    domain: everyday
    split: holdout

  - id: opinion-wall-calendar
    question: Which pictures would you want on next year's wall calendar?
    options: [Landscapes, Animals]
    domain: everyday

  - id: opinion-walk-listening
    question: What should I listen to on my daily walk?
    options: [Podcast, Audiobook]
    domain: everyday
    split: holdout

  - id: opinion-birthday-plan
    question: Which is the nicer way to mark a summer birthday?
    options: [Picnic, Barbecue]
    domain: everyday
