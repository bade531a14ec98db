use recreo::lane::{Hit, Oil, Rival, Side};

use crate::text::phrases::LaneText;

pub const TEXT: LaneText = LaneText {
    title: "Pista de bowling",
    kind: "Pista",
    bowl: "Jugar",
    invitation: "Jugar en la pista",
    scene: |oil| format!("La pista, con la bola y los pinos. {oil}."),
    loading: "Colocando los pinos…",
    failed: "No se pudo descargar la parte de la página que hace rodar la bola. Revisa tu conexión. Tu partida está a salvo.",
    restarted: "La pista se trabó y se reinició. Tu partida está a salvo; lanza otra vez.",
    try_again: "Reintentar",
    reload: "Recargar la página",

    sliders: "Ajustar",
    stand: "Salida",
    aim: "Mira",
    speed: "Fuerza",
    hook: "Efecto",
    to_the_left: |amount| format!("{amount} a la izquierda"),
    to_the_right: |amount| format!("{amount} a la derecha"),
    centre: "al centro",
    no_hook: "recto",
    throw: "Lanzar",
    standing: "Pinos en pie",
    bumpers: "Barandas",

    gutter: "A la canaleta.",
    none_down: "No cae ningún pino.",
    some_down: |felled, left| format!("{} {felled}; {left}.", if felled == 1 { "Cae" } else { "Caen" }),
    one_stands: |pin| format!("queda el {pin}"),
    several_stand: |pins| format!("quedan los pinos {pins}"),
    split: "Es un split.",
    hit: |hit| match hit {
        Hit::Gutter(side) => format!("Muy a la {}.", side_name(side)),
        Hit::Wide(pin, side) => format!("Pasó a la {} del pino {pin}.", side_name(side)),
        Hit::High => "Muy de lleno al pino 1.".into(),
        Hit::Pocket => "Entró justo, y con efecto.".into(),
        Hit::Flat => "Entró justo, pero sin efecto.".into(),
        Hit::Crossed => "Se cruzó al otro lado del pino 1.".into(),
        Hit::Light => "Apenas rozó el pino 1.".into(),
        Hit::OnPin(pin, None) => format!("De lleno al pino {pin}."),
        Hit::OnPin(pin, Some(side)) => format!("Por la {} del pino {pin}.", side_name(side)),
    },

    replay: "Repetición",
    slow_replay: "En cámara lenta",
    replay_scene: "La bola derriba todos los pinos, en cámara lenta y vista de lado",
    once_more: "Otra vez",

    best: |score| format!("Mejor partida: {score}"),
    best_beaten: |score| format!("¡Superaste tus {score}!"),
    new_best: "¡Nuevo récord!",

    set_up: "Jugadores y aceite",
    bowled_by: "Quién lanza",
    person: "Una persona",
    add_bowler: "Agregar un jugador",
    oil: "Aceite",
    oil_name: |oil| match oil {
        Oil::House => "Aceite normal",
        Oil::Short => "Aceite corto",
        Oil::Long => "Aceite largo",
    },

    you: "Tú",
    you_win: |opponent, own, other| format!("¡Le ganaste a {opponent}, {own} a {other}!"),
    you_lose: |opponent, own, other| format!("Gana {opponent}, {other} a {own}"),
    you_tie: |opponent, score| format!("Empatas con {opponent} en {score}"),
    you_lead: |opponent, own, other| format!("Le vas ganando a {opponent}, {own} a {other}"),
    you_trail: |opponent, own, other| format!("Va ganando {opponent}, {other} a {own}"),
    you_are_level: |opponent, score| format!("Vas empatando con {opponent} en {score}"),

    rivals: "Rivales",
    rivals_about: "Gánale a uno para quedarte con su bola y conocer al siguiente.",
    rival_name: |rival| match rival {
        Rival::Chick => "Pollito",
        Rival::Frog => "Rana",
        Rival::Elephant => "Elefante",
        Rival::Fox => "Zorro",
        Rival::Owl => "Búho",
    },
    rival_style: |rival| match rival {
        Rival::Chick => "Lanza despacito, con las dos alas.",
        Rival::Frog => "Salta a la esquina y lanza cruzado.",
        Rival::Elephant => "Recto y con toda su fuerza.",
        Rival::Fox => "Un efecto astuto, desde la izquierda.",
        Rival::Owl => "Una curva amplia que rara vez falla.",
    },
    play_against: |name| format!("Jugar contra {name}"),
    averages: |average| format!("Promedio {average}"),
    next_rival: "Próximo rival",
    rematch: "La revancha",
    not_met: "Aún por conocer",
    use_ball: "Usar bola",
    ball_won: |name| format!("La bola de {name} es tuya."),
    champion: "¡Les ganaste a los cinco!",

    challenge: "Desafiar",
    challenge_about: "Quien abra este enlace juega con el mismo aceite contra tu partida, frame a frame.",
    challenge_message: |score| format!("Hice {score} en el bowling de Recreo. ¿Me ganas?"),
    your_name: "Tu nombre",
    challenger: "Alguien",
    challenged_by: |name| format!("¡{name} te desafía!"),
    challenger_has: |name, score| format!("{name} lleva {score}."),
    not_one_game: "Debe ser la partida terminada de una sola persona, con todos sus tiros.",

    daily: "Los spares del día",
    todays: "Spares de hoy",
    new_today: "Diez nuevos",
    next_spare: |number, of, pins| format!("Spare {number} de {of}: {pins}"),
    made: "logrado",
    missed: "fallado",
    made_so_far: "Spares logrados",
    spares_made: |made, of| format!("{made} de {of} spares"),
    spares_left: |count| if count == 1 { "Falta 1".into() } else { format!("Faltan {count}") },
    run: |days| if days == 1 { "1 día jugado".into() } else { format!("{days} días seguidos") },
    first_try: "Primer intento",
    practice: "Práctica",
    practise: "Practicar",
    counted_try: |result| format!("Fue una práctica. Vale tu primer intento: {result}."),
    daily_rules: "Diez spares, iguales para todos en esta fecha, con un tiro para cada uno. Vale el primer intento; los demás son práctica.",

    rules: "Arrastra la bola hacia un lado para elegir la salida, y deslízala hacia los pinos. Cuanto más rápido es el gesto, más fuerte sale; si lo haces en curva, toma efecto.\n\
        También puedes abrir Ajustar, mover los controles y presionar Lanzar. La mira es por dónde pasaría la bola junto al pino 1 si no llevara efecto. Los puntos muestran su camino hasta donde llega el aceite.\n\
        El strike sale al entrar a unos 6 cm del pino 1, por cualquier lado, y más seguido si la bola llega con efecto. Justo al centro quedan splits. Cada tiro se desvía un poco, y más si lleva mucha fuerza o mucho efecto. Los spares salen mejor rectos y suaves.\n\
        El aceite es el brillo azul de la pista. La bola toma la curva al salir de él: antes con aceite corto, y después con aceite largo.\n\
        Toca la pantalla para saltar al resultado. El tiro cuenta apenas sale, y no se puede deshacer. El botón que está bajo el del sonido sube las barandas.",
};

fn side_name(side: Side) -> &'static str {
    match side {
        Side::Left => "izquierda",
        Side::Right => "derecha",
    }
}
