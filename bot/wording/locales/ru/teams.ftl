## Команды

arc =
    .front = вперед
    .rear = назад
    .side = вбок
    .turret = турель
fitted = { $item } ({ $arc })
no-sponsor = без спонсора
team-heading = **{ $name }** ({ $sponsor }), канистр: { $cost } из { $cans }
build = **{ $name }** ({ $type }), канистр: { $cost }
build-unnamed = **{ $name }**, канистр: { $cost }
build-stats = Корпус { $hull }, Управляемость { $handling }, высшая Передача { $gear }, экипаж { $crew }, слоты { $used }/{ $room }
team-empty = Машин пока нет. `/team add what:Автомобиль` добавит машину, а затем `/team add what:Пулемет` вооружит ее.
team-legal = ✅ Команда собрана по правилам. `/game join team:` выведет ее на матч.
team-illegal = ⚠️ Команда пока не по правилам:
breach =
    .cans = - Она стоит канистр: { $found }, а можно { $limit }.
    .size = - Машин в ней { $found }, а нужно от 1 до { $limit }.
    .needs-trailer = - Бутлегерам Расти нужен прицеп или Боевой Тягач.
    .slots = - **{ $name }**: занято слотов { $found }, а есть { $limit }.
    .crew = - **{ $name }**: экипаж { $found }, а можно { $limit }.
    .rutherford-only = - **{ $name }**: этот тип доступен только Резерфорду.
    .one-only = - **{ $name }**: такая машина в команде может быть только одна.
    .no-light = - **{ $name }**: Резерфорд не допускает легких машин.
    .handling = - **{ $name }**: нужна базовая Управляемость от { $limit } ({ $item }).
    .no-gyrocopter = - **{ $name }**: Идрис не допускает Автожиров.
    .one-trailer = - **{ $name }**: прицеп может быть только один.
    .cargo = - **{ $name }**: грузов больше, чем прицепов.
    .arc = - **{ $name }**: { $item } — так поставить нельзя.
    .electrical = - **{ $name }**: { $item } — электрическое снаряжение, только для Мишкина.
    .sponsor = - **{ $name }**: { $item } — у другого спонсора.
    .perk-class = - **{ $name }**: { $item } — не из тех классов, что дает спонсор.
    .twice = - **{ $name }**: { $item } — можно только один раз.
    .same-arc = - **{ $name }**: { $item } — не больше одного на каждую сторону.
    .unsuited = - **{ $name }**: { $item } — не для такой машины.
ask-team =
    { $post ->
        [yes] Какую машину выставить? В матче по переписке у каждого одна.
       *[no] Какую команду выставить?
    }
menu-team = Из моих команд…
button-starter = Стартовая команда
lobby-team = **{ $name }** ({ $sponsor }, канистр: { $cost })
lobby-starter = стартовая команда
team-deleted = Команда **{ $name }** удалена. `/team import` вернет ее из этого файла.
team-exported = Вот файл команды. Его читает `/team import`.
roster-unrecognised = ❓ Не распознано и потому пропущено: { $names }.
roster-cost = ❓ В самом ростере цена в канистрах — { $printed }.

command-team = Собирать, хранить и импортировать мои команды
command-team-new = Начать новую команду
    .sponsor = Ее спонсор
    .cans = Сколько она может стоить. По умолчанию 50
command-team-edit = Сменить спонсора или бюджет команды
    .sponsor = Ее новый спонсор
    .cans = Сколько она может стоить
command-team-add = Добавить машину в команду или оружие, улучшение либо перк на машину
    .what = Тип машины, оружие, улучшение или перк
    .vehicle = На какую машину поставить. По умолчанию на последнюю
    .facing = Куда смотрит оружие или отвал
    .name = Имя новой машины
command-team-remove = Убрать машину из команды или снять что-то с машины
    .what = Оружие, улучшение или перк. Без этого убирается вся машина
command-team-show = Показать лист команды
command-team-list = Перечислить мои команды
command-team-delete = Удалить команду
command-team-export = Сохранить команду в файл
command-team-import = Прочитать команду из нашего файла или ростера BattleScribe
    .file = Файл .rosz, .ros или .json

error-no-teams = У вас еще нет команды. Создайте ее через `/team new` или загрузите через `/team import`.
error-too-many-teams = Команд можно хранить не больше { $most }. Сначала удалите одну.
error-team-has-no-vehicle = В этой команде еще нет машин. Добавьте: `/team add what:Автомобиль`.
error-is-a-sponsor = Это спонсор. Его задает `/team edit sponsor:`.
error-not-fitted = На машине **{ $name }** этого нет: { $item }.
error-bad-arc =
    { $count ->
        [0] { $item }: направление не задается. Уберите этот параметр.
       *[other] { $item }: так поставить нельзя. Подойдет { $arcs }.
    }
