package dev.asterism.model.store;

import com.fasterxml.jackson.annotation.JsonAutoDetect.Visibility;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.PropertyAccessor;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.datatype.jsr310.JavaTimeModule;
import dev.asterism.model.Element;
import dev.asterism.model.Origin;
import dev.asterism.model.query.Expr;
import java.sql.SQLException;
import java.util.List;

/** Elements as the project file holds them. The records' names and components are the format. */
final class ElementJson {
    @JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = "is")
    private interface Tagged {}

    private static final ObjectMapper JSON = mapper();

    private ElementJson() {}

    private static ObjectMapper mapper() {
        JsonMapper.Builder builder = JsonMapper.builder()
                .addModule(new JavaTimeModule())
                .disable(SerializationFeature.WRITE_DATES_AS_TIMESTAMPS)
                .enable(SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS)
                .disable(SerializationFeature.FAIL_ON_EMPTY_BEANS)
                .enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES)
                .visibility(PropertyAccessor.IS_GETTER, Visibility.NONE);
        for (Class<?> sealed : List.of(Element.class, Origin.class, Expr.class)) {
            builder.addMixIn(sealed, Tagged.class).registerSubtypes(sealed.getPermittedSubclasses());
        }
        return builder.build();
    }

    static String write(Element element) {
        try {
            return JSON.writerFor(Element.class).writeValueAsString(element);
        } catch (JsonProcessingException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    static Element read(String json) throws SQLException {
        try {
            return JSON.readValue(json, Element.class);
        } catch (JsonProcessingException damaged) {
            throw new SQLException(damaged.getOriginalMessage(), damaged);
        }
    }
}
