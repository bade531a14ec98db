use recreo::input::AmountError;
use recreo::roulette::casino::Position;

use crate::text::phrases::RouletteText;

pub const TEXT: RouletteText = RouletteText {
    title: "Ruleta",
    blurb: "Haz tu apuesta. El dinero es de juguete.",
    standing: |balance| format!("Tienes {balance}"),
    ended_with: |balance| format!("Terminaste con {balance}"),

    balance: "Dinero de juguete",
    staked: "En la mesa",
    stake: "Monto",
    won: "Ganado",
    lost: "Perdido",
    left: "Saldo",
    net: "Resultado",
    number: "Número",
    position: "Posición",
    spins: "Giros",
    spin_number: "Giro",
    bets: "Apuestas",
    bet: "Apuesta",
    table: "Mesa",
    playing: "En juego",

    house: "De la casa",
    fair: "Justa",
    european: "Europea",
    american: "Americana",
    tables: "Las mesas, y lo que retiene la casa en cada una",
    keeps: |share| format!("retiene {share}"),
    other_sitting: |table| format!("Tu sesión en la mesa {} sigue guardada.", table.to_lowercase()),
    back_to_sitting: "Volver",
    change_table: "Empezar en esta mesa",
    loses_other_sitting: "Se perderán tu sesión guardada y su registro.",

    dozen: |place| format!("{place}.ª docena"),
    column: |place| format!("{place}.ª columna"),
    red: "Rojo",
    black: "Negro",
    odd: "Impar",
    even: "Par",
    so_many_numbers: |count| if count == 1 { "1 número".into() } else { format!("{count} números") },
    to_one: |gain| format!("{gain} a 1"),
    numbers: "Números",
    pays_heading: "Paga",

    grid: "Cartilla de apuestas",
    rack: "Fichas",
    spin: "Girar",
    respin: "Misma apuesta, girar",
    clear: "Limpiar",
    repeat: "Repetir",
    double: "Doblar",
    all_in: "Todo",
    quit: "Salir",
    larger: "Ampliar",
    chip_odds: "Probabilidades de estas fichas",
    take_back: |bet| format!("Retirar la apuesta: {bet}"),

    invitation: "Toca un número, o la línea entre dos.",
    casino_invitation: "Toca un número, una línea, una esquina o un recuadro.",
    spinning: "No va más…",
    result: |pocket, won, lost, left| {
        format!("Sale el {pocket}. Ganaste {won}, perdiste {lost} y tienes {left}.")
    },
    go_on: "¿Sigues o te retiras?",
    ahead: |pockets, all, chance| format!("Sales ganando con {pockets} de {all} números: {chance}."),
    gains: |bet, stake, gain| format!("{bet}: con {stake} aquí ganarías {gain}."),
    gains_so_much: |gain| format!("paga {gain}"),
    holds: |stake| format!("{stake} encima"),
    pays: |net| format!("si sale, {net}"),
    show_nets: "Mostrar el resultado que daría cada número",

    by_position: "Apostar por número y posición",
    positions: "0 es el número solo. 1 agrega el de arriba; 2, el de la derecha; 3, el de abajo, y 4, el de la izquierda.",
    place: "Poner la apuesta",

    has_quit: "Gracias por jugar",
    is_broke: "Te quedaste sin fichas",
    only_play: "Era solo dinero de juguete.",
    spin_limit: |max| format!("Una sesión termina a los {max} giros."),
    final_balance: "Saldo final",
    predicted_net: "Lo esperado",
    prediction: |staked, share| {
        format!("Apostaste {staked}. De eso, la casa se queda con {share} en promedio.")
    },
    total_won: "Total ganado",
    total_lost: "Total perdido",
    peak: "Saldo máximo",
    resume: "Seguir jugando",
    loses_sitting: "Se perderán esta sesión y su registro.",

    recent: "Últimos números, del más nuevo al más antiguo",
    ledger: "Registro de giros",
    charts: "Gráficos",
    balance_chart: "Saldo después de cada giro",
    frequency_chart: "Cuántas veces ha salido cada número",
    times: "Veces",

    twelve_rules: "La ruleta tiene doce números igual de probables. Apuesta a uno, o a dos vecinos, y gira.",
    casino_rules: "Todos los números son igual de probables. Una ficha sobre un número apuesta a él; sobre una línea, a los dos que separa, y sobre una esquina, a todos los que se juntan ahí. Junto a las docenas, apuesta a una fila de tres, o a dos filas. Los recuadros apuestan a una docena, una columna o una mitad, y el cero no está en ninguna.",
    rules: "Si aciertas, conservas lo apostado y sumas la ganancia. Si no, pierdes lo apostado. El dinero es de juguete.\n\
        En las mesas de casino, al apoyar el dedo una lupa muestra el lugar. Deslízalo hasta el que quieras y suelta, o sácalo de la cartilla para no apostar.\n\
        Con teclado, las flechas recorren la cartilla, Enter apuesta y Retroceso retira.",

    odds_title: "Probabilidades de la ruleta",
    start: "Dinero inicial",
    target: "Meta",
    plan: |stake, bet, start, target| {
        format!(
            "Tienes {start} y en cada giro pones {stake} en la misma apuesta ({bet}), hasta llegar a {target} o no poder cubrir el monto."
        )
    },
    reach: "Probabilidad de llegar a la meta",
    chance_of_reaching: |stake, bet, start, target| {
        format!("Apostando {stake} por giro a {bet}, la probabilidad de convertir {start} en {target} es")
    },
    hundred_players: "Si 100 personas lo intentan, lo esperable es que…",
    players_reaching: |count| match count {
        0 => "ninguna llegue a la meta".into(),
        1 => "1 llegue a la meta".into(),
        _ => format!("{count} lleguen a la meta"),
    },
    players_broke: |count| match count {
        0 => "ninguna quiebre".into(),
        1 => "1 quiebre".into(),
        _ => format!("{count} quiebren"),
    },
    mean_spins: "Giros, en promedio",
    edge: "La parte de la casa",
    edge_about: "De cada apuesta, en promedio",
    each_bet: "Cada tipo de apuesta",
    chance: "Probabilidad",
    gain: "Ganancia",
    reach_by_stake: "Probabilidad de llegar a la meta, según el monto",
    spins_by_stake: "Duración de una sesión, según el monto",
    by_peak: "Hasta dónde sube el saldo",
    peak_from: "Saldo máximo, desde",
    odds_method: "El saldo solo baja de a un monto, así que quedarse sin dinero es encadenar una caída tras otra. Partiendo de la meta hacia abajo, la probabilidad y la duración de cada caída se deducen de las que están justo encima. Al combinarlas salen las cifras exactas, sin restas que borren ni la probabilidad más pequeña.",

    no_such_number: "El número debe ser del 1 al 12.",
    no_such_position: "La posición debe ser del 0 al 4.",
    some_bets: |examples| format!("Algunas que sí tiene: {examples}."),
    off_table: |side, number| {
        format!("Esa posición queda fuera de la cartilla: no hay un número {side} del {number}.")
    },
    sitting_over: "Esta sesión ya terminó.",
    the_sitting: "la sesión de ruleta",
    nothing_staked: "Primero pon una apuesta.",
    over_balance: |free| format!("Es más de lo que tienes: puedes apostar hasta {free}."),
    over_limit: |max| format!("El límite de la mesa es de {max} por giro."),
    stake_over_start: |stake, start| {
        format!("El monto, {stake}, no puede superar el dinero inicial, {start}.")
    },
    target_too_low: |target, start| format!("La meta, {target}, debe superar el dinero inicial, {start}."),
    target_too_far: |max, target, stake| {
        format!("La meta puede ser de hasta {max} veces el monto, y {target} es más de {max} veces {stake}.")
    },

    side: |position| match position {
        Position::Above | Position::Alone => "arriba",
        Position::Right => "a la derecha",
        Position::Below => "debajo",
        Position::Left => "a la izquierda",
    },

    bad_amount: |error| match error {
        AmountError::Empty => "Escribe un monto.",
        AmountError::Zero => "El monto debe ser mayor que cero.",
        AmountError::Negative => "El monto no puede ser negativo.",
        AmountError::Fraction => "El monto debe ser entero, sin decimales.",
        AmountError::NotANumber => "Escribe el monto con cifras, como 10.000.",
    },
};
